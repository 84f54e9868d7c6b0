# Qt 5 and Qt 6 cannot share a process, so only this folder finds Qt 5.
set(QT_NO_CREATE_VERSIONLESS_FUNCTIONS ON)
set(QT_NO_CREATE_VERSIONLESS_TARGETS ON)
find_package(Qt5 5.15 REQUIRED COMPONENTS Core Gui)
find_package(KF5SyntaxHighlighting REQUIRED)

add_executable(cairn-highlighter main.cpp "${PROJECT_SOURCE_DIR}/src/model/common/syntaxengine.cpp")
target_include_directories(cairn-highlighter PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(cairn-highlighter PRIVATE ${CAIRN_COMPILE_OPTIONS})
target_link_libraries(cairn-highlighter PRIVATE KF5::SyntaxHighlighting Qt5::Core)
cairn_lint(cairn-highlighter)

# How every target of ours is declared, so that all share flags, precompiled headers and linting.
add_library(cairn_options INTERFACE)
target_include_directories(cairn_options INTERFACE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(cairn_options INTERFACE ${CAIRN_COMPILE_OPTIONS})
target_compile_definitions(cairn_options INTERFACE
    QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH QT_NO_CAST_TO_ASCII)
target_link_libraries(cairn_options INTERFACE Qt6::Core)

# A target that exists only to hold one precompiled header.
function(cairn_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    set(source "${PROJECT_BINARY_DIR}/${name}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "")
    add_library(${name} OBJECT "${source}")
    target_link_libraries(${name} PRIVATE cairn_options ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

set(core_headers <QCoreApplication> <QDateTime> <QDir> <QFile> <QFuture> <QHash> <QJsonArray>
    <QJsonDocument> <QJsonObject> <QMap> <QRegularExpression> <QSet> <QTemporaryDir>
    <algorithm> <chrono> <functional> <memory> <optional> <variant>)
cairn_precompile(cairn_pch_core HEADERS ${core_headers})
cairn_precompile(cairn_pch_widgets LINKS Qt6::Widgets
    HEADERS ${core_headers} <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QFutureWatcher>
        <QLabel> <QLineEdit> <QMenu> <QPainter> <QPlainTextEdit> <QPushButton> <QStyledItemDelegate>)

# cairn_library(<name> [OBJECT] [MOC] [WIDGETS] SOURCES ... [LINKS ...] [PRIVATE_LINKS ...])
# MOC is for targets that declare QObjects; WIDGETS links Qt Widgets and implies MOC.
function(cairn_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OBJECT;MOC;WIDGETS" "" "SOURCES;LINKS;PRIVATE_LINKS")
    if(arg_OBJECT)
        add_library(${name} OBJECT ${arg_SOURCES})
    else()
        add_library(${name} STATIC ${arg_SOURCES})
    endif()
    target_link_libraries(${name} PUBLIC cairn_options ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
    if(arg_WIDGETS)
        target_link_libraries(${name} PUBLIC Qt6::Widgets)
        target_compile_options(${name} PRIVATE ${CAIRN_LIGHT_OPTIMISATION})
        target_precompile_headers(${name} REUSE_FROM cairn_pch_widgets)
    else()
        target_precompile_headers(${name} REUSE_FROM cairn_pch_core)
    endif()
    if(arg_MOC OR arg_WIDGETS)
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
    endif()
    cairn_lint(${name})
endfunction()

# cairn_executable(<name> [WIN32] [MACOSX_BUNDLE] SOURCES ... LINKS ...)
function(cairn_executable name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_executable(${name} ${arg_UNPARSED_ARGUMENTS} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE cairn_options ${arg_LINKS})
    cairn_lint(${name})
endfunction()

add_subdirectory(cli)
add_subdirectory(keychain)
cairn_executable(cairn SOURCES cairn.cpp LINKS cairn_cli)

# The program answers to the names of the tools that it replaces.
foreach(name IN ITEMS ctx pactx)
    set(alias "$<TARGET_FILE_DIR:cairn>/${name}${CMAKE_EXECUTABLE_SUFFIX}")
    add_custom_command(TARGET cairn POST_BUILD COMMAND "${CMAKE_COMMAND}" -E
        $<IF:$<BOOL:${WIN32}>,copy,create_symlink> $<IF:$<BOOL:${WIN32}>,$<TARGET_FILE:cairn>,cairn>
        "${alias}" VERBATIM)
endforeach()

cairn_executable(cairn-desktop WIN32 SOURCES desktop.cpp LINKS cairn_ui_shell)
target_compile_definitions(cairn-desktop PRIVATE CAIRN_VERSION="${PROJECT_VERSION}")

if(NOT KF6SyntaxHighlighting_FOUND)
    add_subdirectory(highlighter)
endif()

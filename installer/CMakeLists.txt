# What is installed, and where. Each system's folder adds its own files and its package format.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CAIRN_MAINTAINER "The Cairn contributors <nobody@cairn.invalid>" CACHE STRING
    "Who answers for the packages, as Name <address>")

# The programs look for their children beside themselves, and in ../libexec/cairn.
if(APPLE)
    set(programs_dir Cairn.app/Contents/MacOS)
    set(children_dir ${programs_dir})
    set(data_dir Cairn.app/Contents/Resources)
    set(docs_dir ${data_dir}/doc)
    set(aliases_dir ${data_dir}/aliases)
elseif(WIN32)
    set(programs_dir bin)
    set(children_dir bin)
    set(docs_dir doc)
else()
    set(programs_dir ${CMAKE_INSTALL_BINDIR})
    set(children_dir libexec/cairn)
    set(data_dir ${CMAKE_INSTALL_DATADIR})
    set(docs_dir ${data_dir}/doc/cairn)
    set(aliases_dir ${children_dir}/aliases)
endif()

install(TARGETS cairn cairn-desktop DESTINATION ${programs_dir})
install(TARGETS cairn-keychain DESTINATION ${children_dir})
if(TARGET cairn-highlighter)
    install(TARGETS cairn-highlighter DESTINATION ${children_dir})
endif()

# Off the PATH, where they cannot collide with the tools that Cairn replaces.
if(UNIX)
    cmake_path(RELATIVE_PATH programs_dir BASE_DIRECTORY ${aliases_dir} OUTPUT_VARIABLE way_back)
    file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/aliases")
    foreach(name IN ITEMS ctx pactx)
        file(CREATE_LINK ${way_back}/cairn "${CMAKE_CURRENT_BINARY_DIR}/aliases/${name}" SYMBOLIC)
    endforeach()
    install(DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/aliases/" DESTINATION ${aliases_dir})
endif()

file(READ ../LICENSE own_licence)
get_property(archive_licences GLOBAL PROPERTY CAIRN_ARCHIVE_LICENCES)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../LICENSE)
configure_file(copyright.in copyright @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" ../README.md ../LICENSE DESTINATION ${docs_dir})
install(DIRECTORY ../docs DESTINATION ${docs_dir})

# The man pages and completions, which the program itself prints.
set(printed "")
if(UNIX)
    set(printed cairn.1.gz cairn-desktop.1.gz completions/cairn completions/_cairn completions/cairn.fish)
    list(TRANSFORM printed PREPEND "${CMAKE_CURRENT_BINARY_DIR}/")
    add_custom_command(OUTPUT ${printed}
        COMMAND cairn __reference man > cairn.1
        COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/cairn-desktop.1" .
        COMMAND gzip -9nf cairn.1 cairn-desktop.1
        COMMAND "${CMAKE_COMMAND}" -E make_directory completions
        COMMAND cairn completion bash > completions/cairn
        COMMAND cairn completion zsh > completions/_cairn
        COMMAND cairn completion fish > completions/cairn.fish
        DEPENDS cairn cairn-desktop.1
        COMMENT "Writing the man pages and completions" VERBATIM)
    set(folders man/man1 man/man1 bash-completion/completions zsh/vendor-completions fish/vendor_completions.d)
    foreach(file folder IN ZIP_LISTS printed folders)
        install(FILES "${file}" DESTINATION ${data_dir}/${folder})
    endforeach()
endif()

# Builds all that is installed, and no tests.
add_custom_target(installable ALL DEPENDS ${printed})
add_dependencies(installable cairn cairn-desktop)

set(CPACK_PACKAGE_VENDOR "The Cairn contributors")
set(CPACK_PACKAGE_CONTACT "${CAIRN_MAINTAINER}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
if(APPLE)
    include(macos/Package.cmake)
elseif(WIN32)
    include(windows/Package.cmake)
else()
    include(linux/Package.cmake)
endif()
include(CPack)

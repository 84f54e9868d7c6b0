# Data that comes as npm archives, each pinned by version and hash.
include(FetchContent)

set(CAIRN_ARCHIVES "${PROJECT_BINARY_DIR}/archives" CACHE PATH
    "Where the pinned archives are kept; fill it beforehand to configure offline")

# Unpacks NAME@VERSION and sets OUT_DIR to its folder. Its licence is kept for the packages.
function(cairn_fetch_archive name version sha256 out_dir)
    set(archive "${CAIRN_ARCHIVES}/${name}-${version}.tgz")
    set(found "")
    if(EXISTS "${archive}")
        file(SHA256 "${archive}" found)
    endif()
    if(NOT found STREQUAL sha256)
        find_program(CAIRN_NPM NAMES npm.cmd npm REQUIRED)
        file(MAKE_DIRECTORY "${CAIRN_ARCHIVES}")
        message(STATUS "Fetching ${name} ${version}")
        execute_process(COMMAND "${CAIRN_NPM}" pack --ignore-scripts --loglevel=error "${name}@${version}"
            WORKING_DIRECTORY "${CAIRN_ARCHIVES}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    endif()
    # SOURCE_SUBDIR names no folder, so that an archive's own CMakeLists.txt is never run.
    FetchContent_Declare(${name} URL "${archive}" URL_HASH SHA256=${sha256} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${name})
    file(GLOB licence "${${name}_SOURCE_DIR}/LICENSE*")
    file(READ "${licence}" terms)
    set_property(GLOBAL APPEND_STRING PROPERTY CAIRN_ARCHIVE_LICENCES "\n\n== ${name} ${version}\n\n${terms}")
    set(${out_dir} "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# Language level, warnings, and the tools that keep rebuilds quick.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# A library compiles without waiting for the ones that it links.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

if(MSVC)
    set(CAIRN_COMPILE_OPTIONS /W4 /utf-8 $<$<BOOL:${CAIRN_WARNINGS_AS_ERRORS}>:/WX>)
else()
    # Designated initialisers leave out members on purpose.
    set(CAIRN_COMPILE_OPTIONS -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
        -Wno-missing-field-initializers $<$<BOOL:${CAIRN_WARNINGS_AS_ERRORS}>:-Werror>)
    # For tests and widgets, which spend their time in other code and are slow to optimise.
    # Only GCC 12 and earlier are known to take a header that was precompiled at another level.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        set(CAIRN_LIGHT_OPTIMISATION $<$<CONFIG:Release>:-O1>)
    endif()
endif()

find_program(CAIRN_CCACHE ccache)
if(CAIRN_CCACHE AND UNIX AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these two allowances ccache misses on every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros
        "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CAIRN_CCACHE}")
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

if(LINUX)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold CAIRN_HAS_MOLD)
    add_link_options($<$<BOOL:${CAIRN_HAS_MOLD}>:-fuse-ld=mold> LINKER:--as-needed)
endif()

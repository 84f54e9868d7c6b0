cmake_minimum_required(VERSION 3.25)
project(Cairn VERSION 0.1.0 LANGUAGES C CXX
    DESCRIPTION "Record, replay and trace what AI agents did in a project")

option(CAIRN_WARNINGS_AS_ERRORS "Stop the build at the first compiler warning" OFF)
option(CAIRN_BUILD_TESTS "Build the tests and benchmarks" ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/installer/cmake")
include(Toolchain)
include(Sanitizers)
include(Dependencies)
include(PinnedArchives)
include(Lint)
include(Targets)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(src)
add_subdirectory(installer)

if(CAIRN_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

cairn_library(cairn_testsupport
    SOURCES
        madeupsession.cpp
        program.cpp
        testing.cpp
        virtualdisplay.cpp
    LINKS cairn_base Qt6::Test)
target_include_directories(cairn_testsupport PUBLIC "${PROJECT_SOURCE_DIR}/tests")
file(CONFIGURE OUTPUT generated/testpaths.h CONTENT [[
#pragma once
#define CAIRN_FIXTURES "@PROJECT_SOURCE_DIR@/../shared/fixtures"
]] @ONLY)
target_include_directories(cairn_testsupport PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

cairn_library(cairn_modelserver
    SOURCES
        modelserver.cpp
        modelwire.cpp
    LINKS cairn_llm cairn_testsupport
    PRIVATE_LINKS Qt6::Network)

if(LINUX)
    add_library(cairn_faults MODULE faults.cpp)
    target_compile_options(cairn_faults PRIVATE ${CAIRN_COMPILE_OPTIONS} -U_FORTIFY_SOURCE)
    target_link_libraries(cairn_faults PRIVATE ${CMAKE_DL_LIBS})
    target_compile_definitions(cairn_faults PRIVATE _GNU_SOURCE)
    target_include_directories(cairn_faults PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    set_target_properties(cairn_faults PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    cairn_lint(cairn_faults)
    add_dependencies(cairn_testsupport cairn_faults)

    # Compiled and linted in every build, and linked only under ThreadSanitizer.
    cairn_library(cairn_qtorder OBJECT SOURCES qtorder.cpp LINKS ${CMAKE_DL_LIBS})
endif()

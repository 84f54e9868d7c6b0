# Few executables, since linking is the slow part of a rebuild; ctest still runs each class alone.
add_subdirectory(support)

cairn_executable(engine_tests SOURCES enginemain.cpp LINKS cairn_testsupport)
add_dependencies(engine_tests cairn)

# For models and widgets. It needs no display.
cairn_executable(desktop_tests SOURCES desktopmain.cpp LINKS cairn_windowsupport)

# cairn_tests(<name> IN <executable> [WIDGETS] SOURCES ... [LINKS ...])
# Each tst_<x>.cpp holds the class Test<X>, registered with CAIRN_TEST, and becomes the test <x>.
function(cairn_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "IN" "SOURCES;LINKS")
    cairn_library(${name} OBJECT MOC ${arg_UNPARSED_ARGUMENTS}
        SOURCES ${arg_SOURCES} LINKS cairn_testsupport ${arg_LINKS})
    target_link_libraries(${arg_IN} PRIVATE ${name})
    target_compile_options(${name} PRIVATE ${CAIRN_LIGHT_OPTIMISATION})
    foreach(source IN LISTS arg_SOURCES)
        if(source MATCHES "tst_([a-z0-9]+)\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${arg_IN} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
        endif()
    endforeach()
endfunction()

add_subdirectory(app)
add_subdirectory(engine/base)
add_subdirectory(engine/git)
add_subdirectory(engine/handoff)
add_subdirectory(engine/library)
add_subdirectory(engine/llm)
add_subdirectory(engine/replay)
add_subdirectory(engine/runs)
add_subdirectory(engine/select)
add_subdirectory(engine/serve)
add_subdirectory(engine/store)
add_subdirectory(engine/memory)
add_subdirectory(engine/provenance)
add_subdirectory(engine/tokens)
add_subdirectory(engine/transcripts)

add_subdirectory(mcp)

add_subdirectory(model/common)
add_subdirectory(model/memory)
add_subdirectory(model/replay)

add_subdirectory(ui/support)
add_subdirectory(ui/compare)
add_subdirectory(ui/draft)
add_subdirectory(ui/extract)
add_subdirectory(ui/handoff)
add_subdirectory(ui/llm)
add_subdirectory(ui/memory)
add_subdirectory(ui/replay)
add_subdirectory(ui/widgets)
add_subdirectory(model/packs)
add_subdirectory(ui/packs)
add_subdirectory(ui/provenance)
add_subdirectory(ui/shell)

if(UNIX)
    add_subdirectory(bench)
endif()

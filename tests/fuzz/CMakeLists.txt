cairn_library(cairn_fuzztargets
    SOURCES
        memoryfiles.cpp
        patches.cpp
        plannedupdate.cpp
        replies.cpp
        sidecars.cpp
        transcripts.cpp
    LINKS cairn_memory cairn_provenance cairn_transcripts)
target_compile_options(cairn_fuzztargets PRIVATE ${CAIRN_LIGHT_OPTIMISATION})

cairn_tests(fuzz_tests IN engine_tests SOURCES tst_fuzzinputs.cpp LINKS cairn_fuzztargets)
target_compile_definitions(fuzz_tests PRIVATE CAIRN_FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs")

# Compiled and linted in every build, though only Clang can link it.
cairn_library(cairn_fuzzdriver OBJECT SOURCES jsonmutator.cpp libfuzzer.cpp LINKS cairn_fuzztargets)

if(CAIRN_FUZZERS)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE cairn_fuzzdriver)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

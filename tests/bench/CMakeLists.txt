# `benchmarks NAME [ARGUMENT...]` runs one benchmark; with no name it lists them. ctest runs none.
cairn_library(cairn_benchsupport SOURCES bench.cpp LINKS cairn_testsupport)

cairn_library(engine_benchmarks OBJECT
    SOURCES
        bench_handoff.cpp
        bench_memory.cpp
        bench_packs.cpp
    LINKS
        cairn_benchsupport
        cairn_memory
        cairn_tokens
        cairn_transcripts
)
cairn_executable(benchmarks SOURCES benchmain.cpp LINKS engine_benchmarks)
add_dependencies(benchmarks cairn)

# `benchmarks NAME [ARGUMENT...]` runs one benchmark; with no name it lists them. ctest runs none.
cairn_library(cairn_benchsupport SOURCES bench.cpp LINKS cairn_testsupport)

cairn_library(engine_benchmarks OBJECT
    SOURCES
        bench_library.cpp
        bench_memory.cpp
        bench_packs.cpp
        bench_sharing.cpp
        bench_verify.cpp
        bench_tokens.cpp
        bench_replay.cpp
        bench_select.cpp
        bench_serve.cpp
    LINKS
        cairn_benchsupport
        cairn_library
        cairn_gitserver
        cairn_memory
        cairn_tokens
        cairn_transcripts
        replay_testsupport
        select_testsupport
        serve_testsupport
)
cairn_executable(benchmarks SOURCES benchmain.cpp LINKS engine_benchmarks)
add_dependencies(benchmarks cairn)

# The same for benchmarks that need a window.
cairn_library(window_benchmarks OBJECT WIDGETS
    SOURCES
        bench_launch.cpp
        bench_serving.cpp
        bench_timeline.cpp
        bench_window.cpp
    LINKS
        cairn_benchsupport
        cairn_samplerun
        cairn_testwindow
        cairn_ui_library
        cairn_ui_packs
        cairn_ui_replay
        cairn_ui_server
        serve_testsupport
)
cairn_executable(desktop_benchmarks SOURCES desktopbenchmain.cpp LINKS window_benchmarks)
add_dependencies(desktop_benchmarks cairn-desktop)

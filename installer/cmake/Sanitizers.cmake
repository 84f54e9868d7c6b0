# Flags for the asan and tsan presets; see docs/hardening.md. Only our own code is instrumented.
set(CAIRN_SANITIZERS "" CACHE STRING "What to pass to Clang's -fsanitize")
option(CAIRN_FUZZERS "Build the libFuzzer programs" OFF)

if(CAIRN_SANITIZERS)
    # Without -fno-pch-timestamp, Clang refuses a precompiled header that ccache has kept.
    set(CAIRN_SANITIZER_OPTIONS -fsanitize=${CAIRN_SANITIZERS} -fno-sanitize-recover=all
        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS "SHELL:-Xclang -fno-pch-timestamp")
endif()

if(CAIRN_FUZZERS)
    # Optimising instrumented code is slow, and pays only where fuzzers and tests spend their time.
    set(CAIRN_ENGINE_OPTIONS -O1 -fsanitize=fuzzer-no-link)
endif()

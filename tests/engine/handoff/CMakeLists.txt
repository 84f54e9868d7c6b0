cairn_tests(handoff_tests IN engine_tests
    SOURCES
        tst_chatpack.cpp
        tst_roundtrip.cpp
        tst_taskpack.cpp
    LINKS cairn_handoff cairn_tokens)

cairn_tests(handoff_tests IN engine_tests
    SOURCES
        tst_chatpack.cpp
        tst_roundtrip.cpp
    LINKS cairn_handoff cairn_tokens)

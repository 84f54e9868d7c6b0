cairn_tests(upkeep_tests IN engine_tests
    SOURCES
        tst_forget.cpp
        tst_fsck.cpp
        tst_gc.cpp
    LINKS cairn_provenance cairn_transcripts cairn_upkeep)

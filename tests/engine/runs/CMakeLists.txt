cairn_library(cairn_madeuprun SOURCES madeuprun.cpp LINKS cairn_runs cairn_testsupport)

cairn_tests(runs_tests IN engine_tests
    SOURCES
        tst_catalog.cpp
        tst_comparison.cpp
        tst_drafts.cpp
        tst_pack.cpp
    LINKS cairn_madeuprun)

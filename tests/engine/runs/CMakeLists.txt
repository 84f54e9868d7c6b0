cairn_tests(runs_tests IN engine_tests
    SOURCES
        madeuprun.cpp
        tst_catalog.cpp
        tst_comparison.cpp
        tst_drafts.cpp
        tst_pack.cpp
    LINKS cairn_runs)

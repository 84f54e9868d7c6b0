cairn_tests(app_tests IN engine_tests
    SOURCES
        tst_commandline.cpp
        tst_ctxgoldens.cpp
        tst_packcommands.cpp
    LINKS cairn_runs)

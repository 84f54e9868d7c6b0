cairn_tests(app_tests IN engine_tests
    SOURCES
        tst_commandline.cpp
        tst_ctxgoldens.cpp
        tst_import.cpp
        tst_importfaults.cpp
        tst_packcommands.cpp
    LINKS cairn_runs cairn_transcripts)

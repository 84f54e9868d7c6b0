cairn_tests(common_model_tests IN desktop_tests
    SOURCES
        tst_highlighter.cpp
        tst_humanformats.cpp
        tst_job.cpp
    LINKS cairn_model_common)

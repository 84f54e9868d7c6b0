cairn_tests(replaymodel_tests IN desktop_tests
    SOURCES
        tst_timeline.cpp
    LINKS cairn_model_replay)

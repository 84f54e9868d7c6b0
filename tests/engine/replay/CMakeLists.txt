cairn_library(replay_testsupport SOURCES scriptedrun.cpp LINKS cairn_replay cairn_testsupport)

cairn_tests(replay_tests IN engine_tests
    SOURCES
        tst_blame.cpp
        tst_filestates.cpp
        tst_replay.cpp
        tst_replaysandbox.cpp
    LINKS cairn_provenance replay_testsupport)

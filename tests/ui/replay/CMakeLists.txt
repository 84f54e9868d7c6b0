cairn_tests(replaypage_tests IN desktop_tests WIDGETS
    SOURCES
        tst_replaypage.cpp
    LINKS cairn_testwindow cairn_transcripts cairn_ui_replay)

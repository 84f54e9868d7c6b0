cairn_tests(memorypage_tests IN desktop_tests WIDGETS
    SOURCES
        tst_memorypage.cpp
    LINKS cairn_testwindow cairn_transcripts cairn_ui_memory)

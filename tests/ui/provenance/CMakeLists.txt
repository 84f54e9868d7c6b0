cairn_tests(provenancepage_tests IN desktop_tests WIDGETS
    SOURCES
        tst_provenancepage.cpp
    LINKS cairn_agentproject cairn_testwindow cairn_ui_provenance)

cairn_tests(sharingwindow_tests IN desktop_tests WIDGETS
    SOURCES
        tst_sharingwindow.cpp
    LINKS
        cairn_agentproject
        cairn_gitserver
        cairn_testwindow
        cairn_ui_packs
        cairn_ui_provenance
        cairn_ui_sharing)

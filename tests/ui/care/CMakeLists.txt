cairn_tests(carewindow_tests IN desktop_tests WIDGETS
    SOURCES
        tst_carewindow.cpp
    LINKS cairn_testwindow cairn_ui_care cairn_ui_packs cairn_ui_provenance)

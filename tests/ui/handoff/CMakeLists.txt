cairn_tests(handoff_ui_tests IN desktop_tests WIDGETS
    SOURCES
        tst_clipboardloop.cpp
        tst_handoffpage.cpp
        tst_sendpane.cpp
    LINKS cairn_testwindow cairn_ui_handoff)

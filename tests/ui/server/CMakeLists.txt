cairn_tests(serverpage_tests IN desktop_tests WIDGETS
    SOURCES
        tst_serverpage.cpp
    LINKS cairn_testwindow cairn_ui_handoff cairn_ui_server serve_testsupport)

cairn_tests(librarypage_tests IN desktop_tests WIDGETS
    SOURCES
        tst_librarypage.cpp
    LINKS cairn_serve cairn_testwindow cairn_ui_library)

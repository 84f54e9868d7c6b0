cairn_tests(librarypage_tests IN desktop_tests WIDGETS
    SOURCES
        tst_askpane.cpp
        tst_librarypage.cpp
    LINKS cairn_git cairn_modelserver cairn_serve cairn_testwindow cairn_ui_library)

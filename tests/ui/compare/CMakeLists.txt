cairn_tests(compare_tests IN desktop_tests WIDGETS
    SOURCES
        tst_compareview.cpp
    LINKS cairn_madeuprun cairn_ui_compare cairn_windowsupport)

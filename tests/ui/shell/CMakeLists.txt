cairn_tests(shell_tests IN desktop_tests WIDGETS
    SOURCES
        tst_mainwindow.cpp
    LINKS cairn_testwindow)

cairn_library(cairn_windowsupport WIDGETS
    SOURCES
        windows.cpp
    LINKS cairn_testsupport cairn_ui_widgets)

cairn_library(cairn_testwindow WIDGETS
    SOURCES
        testwindow.cpp
    LINKS cairn_ui_shell cairn_windowsupport)

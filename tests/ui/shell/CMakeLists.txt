cairn_tests(shell_tests IN desktop_tests WIDGETS
    SOURCES
        tst_destinations.cpp
        tst_keyboardreach.cpp
        tst_mainwindow.cpp
        tst_palette.cpp
        tst_settings.cpp
    LINKS
        cairn_model_packs
        cairn_samplerun
        cairn_serve
        cairn_testwindow
        cairn_ui_palette
        cairn_ui_settings)

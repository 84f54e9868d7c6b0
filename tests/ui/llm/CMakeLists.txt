cairn_tests(llm_ui_tests IN desktop_tests WIDGETS
    SOURCES tst_providerwidgets.cpp
    LINKS cairn_modelserver cairn_ui_llm cairn_windowsupport)

cairn_tests(extract_ui_tests IN desktop_tests WIDGETS
    SOURCES tst_extractpane.cpp
    LINKS cairn_modelserver cairn_testwindow cairn_transcripts cairn_ui_extract cairn_ui_packs)

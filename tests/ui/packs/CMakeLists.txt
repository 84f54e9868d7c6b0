cairn_tests(ui_packs_tests IN desktop_tests WIDGETS
    SOURCES
        packswindow.cpp
        tst_conversationview.cpp
        tst_packsimport.cpp
        tst_packspage.cpp
    LINKS cairn_samplerun cairn_testwindow cairn_ui_packs)

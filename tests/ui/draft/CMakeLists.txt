cairn_tests(draft_tests IN desktop_tests WIDGETS
    SOURCES
        tst_drafteditor.cpp
    LINKS cairn_madeuprun cairn_ui_draft cairn_windowsupport)

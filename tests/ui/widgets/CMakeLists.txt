cairn_tests(widget_tests IN desktop_tests WIDGETS
    SOURCES
        tst_codeview.cpp
        tst_documents.cpp
        tst_widgets.cpp
    LINKS cairn_windowsupport)

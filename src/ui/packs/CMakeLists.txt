cairn_library(cairn_ui_packs WIDGETS
    SOURCES
        bodylayout.cpp
        conversationpicker.cpp
        conversationview.cpp
        detailpane.cpp
        filestab.cpp
        filtermenu.cpp
        fulltextdialog.cpp
        importbanners.cpp
        listpane.cpp
        manifesttab.cpp
        norunsstate.cpp
        packlistview.cpp
        packsactions.cpp
        packspage.cpp
        runheader.cpp
        runpane.cpp
        turndelegate.cpp
        turnlistview.cpp
    LINKS cairn_model_packs cairn_ui_widgets
    PRIVATE_LINKS cairn_ui_care cairn_ui_compare cairn_ui_draft cairn_ui_extract cairn_ui_sharing)

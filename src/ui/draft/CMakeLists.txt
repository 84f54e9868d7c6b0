cairn_library(cairn_ui_draft WIDGETS
    SOURCES
        drafteditor.cpp
        draftheader.cpp
        itemform.cpp
        itemlist.cpp
        textfield.cpp
    LINKS cairn_model_draft cairn_ui_compare)

cairn_library(cairn_ui_care WIDGETS
    SOURCES
        copiedlinks.cpp
        storebutton.cpp
        storedialog.cpp
    LINKS cairn_ui_widgets cairn_upkeep
    PRIVATE_LINKS cairn_sharing)

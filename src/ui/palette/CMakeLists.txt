cairn_library(cairn_ui_palette WIDGETS
    SOURCES
        commandpalette.cpp
        palettedelegate.cpp
    LINKS cairn_model_palette cairn_ui_widgets)

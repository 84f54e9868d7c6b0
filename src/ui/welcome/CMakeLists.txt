cairn_library(cairn_ui_welcome WIDGETS
    SOURCES
        welcomepage.cpp
    LINKS cairn_ui_widgets)

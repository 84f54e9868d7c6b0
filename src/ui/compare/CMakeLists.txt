cairn_library(cairn_ui_compare WIDGETS
    SOURCES
        comparedelegate.cpp
        compareview.cpp
        driftchips.cpp
        entrypane.cpp
        placelist.cpp
        runheading.cpp
    LINKS cairn_model_compare cairn_ui_widgets)

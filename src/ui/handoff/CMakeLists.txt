cairn_library(cairn_ui_handoff WIDGETS
    SOURCES
        handoffpage.cpp
        itemeditor.cpp
        receivepane.cpp
        reviewdelegate.cpp
        reviewview.cpp
        sendpane.cpp
    LINKS cairn_model_handoff cairn_ui_widgets)

cairn_library(cairn_ui_extract WIDGETS
    SOURCES
        contextgauge.cpp
        extractpane.cpp
    LINKS cairn_model_extract cairn_ui_widgets
    PRIVATE_LINKS cairn_ui_handoff cairn_ui_llm)

cairn_library(cairn_ui_settings WIDGETS
    SOURCES
        settingsdialog.cpp
    LINKS cairn_ui_widgets
    PRIVATE_LINKS cairn_model_packs cairn_ui_library cairn_ui_llm cairn_ui_provenance cairn_ui_server)

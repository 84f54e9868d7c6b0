cairn_library(cairn_ui_llm WIDGETS
    SOURCES
        outgoingview.cpp
        providerpicker.cpp
        providersdialog.cpp
    LINKS cairn_llm cairn_ui_widgets
    PRIVATE_LINKS cairn_tokens)

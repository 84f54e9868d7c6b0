cairn_library(cairn_ui_sharing WIDGETS
    SOURCES
        pulldialog.cpp
        remotebox.cpp
        sharedialog.cpp
        sharing.cpp
        shipmentview.cpp
    LINKS cairn_sharing cairn_ui_widgets
    PRIVATE_LINKS cairn_upkeep)

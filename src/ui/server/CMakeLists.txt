cairn_library(cairn_ui_server WIDGETS
    SOURCES
        connectpane.cpp
        inboxpane.cpp
        keyspane.cpp
        newkeydialog.cpp
        requestspane.cpp
        serverpage.cpp
        serversettingsdialog.cpp
    LINKS cairn_model_server cairn_ui_widgets
    PRIVATE_LINKS cairn_ui_handoff)

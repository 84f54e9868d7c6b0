cairn_library(cairn_ui_shell WIDGETS
    SOURCES
        aboutdialog.cpp
        destination.cpp
        dropoverlay.cpp
        mainwindow.cpp
        pages.cpp
        sidebar.cpp
        topbar.cpp
        windowcommands.cpp
        windowmenus.cpp
        workspace.cpp
    LINKS cairn_ui_widgets
    PRIVATE_LINKS
        cairn_serve
        cairn_ui_packs
        cairn_ui_handoff
        cairn_ui_llm
        cairn_ui_library
        cairn_ui_memory
        cairn_ui_palette
        cairn_ui_provenance
        cairn_ui_replay
        cairn_ui_server
        cairn_ui_settings
        cairn_ui_sharing
        cairn_ui_welcome
)

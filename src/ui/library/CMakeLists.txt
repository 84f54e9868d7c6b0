cairn_library(cairn_ui_library WIDGETS
    SOURCES
        browsepane.cpp
        endpointdialog.cpp
        folderdialog.cpp
        folderpane.cpp
        librarypage.cpp
        readerpane.cpp
    LINKS cairn_model_library cairn_ui_widgets)

cairn_library(cairn_ui_library WIDGETS
    SOURCES
        answerview.cpp
        askpane.cpp
        browsepane.cpp
        endpointdialog.cpp
        evidencelist.cpp
        folderdialog.cpp
        folderpane.cpp
        librarypage.cpp
        readerpane.cpp
        repositorydialog.cpp
    LINKS cairn_model_library cairn_ui_llm cairn_ui_widgets)

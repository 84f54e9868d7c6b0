cairn_library(cairn_ui_provenance WIDGETS
    SOURCES
        attestdialog.cpp
        blameview.cpp
        chainview.cpp
        checklist.cpp
        filepane.cpp
        filetreeview.cpp
        fileview.cpp
        findingcard.cpp
        folderview.cpp
        keysdialog.cpp
        pathsdialog.cpp
        provenancepage.cpp
        reportdialog.cpp
        trustdialog.cpp
        verdictlook.cpp
    LINKS cairn_model_provenance cairn_report cairn_ui_widgets
    PRIVATE_LINKS cairn_ui_sharing)

cairn_library(cairn_ui_memory WIDGETS
    SOURCES
        decisiongraphview.cpp
        entryform.cpp
        filestab.cpp
        historytab.cpp
        memorylist.cpp
        memorypage.cpp
        memorysheets.cpp
        memorytab.cpp
        readingtabs.cpp
        sheet.cpp
        summarytab.cpp
        summarytile.cpp
    LINKS cairn_model_memory cairn_ui_widgets
    PRIVATE_LINKS cairn_ui_draft)

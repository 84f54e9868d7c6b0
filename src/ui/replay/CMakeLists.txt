cairn_library(cairn_ui_replay WIDGETS
    SOURCES
        commandsdialog.cpp
        momentfilepane.cpp
        momenttree.cpp
        replayheader.cpp
        replaypage.cpp
        replayview.cpp
        runchooser.cpp
        steppane.cpp
        timelinepainter.cpp
        timelinepane.cpp
        timelineview.cpp
        verdictmarks.cpp
    LINKS cairn_model_replay cairn_ui_widgets
    PRIVATE_LINKS cairn_ui_packs)

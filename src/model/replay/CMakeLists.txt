cairn_library(cairn_model_replay MOC
    SOURCES
        commandlistmodel.cpp
        momenttreemodel.cpp
        replayedrun.cpp
        replayviews.cpp
        timeline.cpp
    LINKS cairn_model_common cairn_model_compare cairn_replay)

cairn_library(cairn_model_handoff MOC
    SOURCES
        itemfields.cpp
        livememory.cpp
        packfilemodel.cpp
        packmodels.cpp
        receiver.cpp
        reviewmodel.cpp
        reviewrows.cpp
        sender.cpp
    LINKS cairn_handoff cairn_model_common)

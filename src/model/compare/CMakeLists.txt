cairn_library(cairn_model_compare MOC
    SOURCES
        comparedruns.cpp
        comparisonmodel.cpp
        placeline.cpp
    LINKS cairn_model_common cairn_runs)

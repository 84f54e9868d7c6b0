cairn_library(cairn_model_provenance MOC
    SOURCES
        filetree.cpp
        filetreemodel.cpp
        inspection.cpp
        survey.cpp
    LINKS cairn_model_common cairn_provenance)

cairn_library(cairn_model_draft MOC
    SOURCES
        draft.cpp
        draftmodel.cpp
        draftsaver.cpp
        editabletext.cpp
    LINKS cairn_model_compare)

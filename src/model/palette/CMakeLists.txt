cairn_library(cairn_model_palette MOC
    SOURCES
        paletteentry.cpp
        palettemodel.cpp
        projectentries.cpp
    LINKS cairn_model_common
    PRIVATE_LINKS cairn_git cairn_model_memory cairn_model_packs)

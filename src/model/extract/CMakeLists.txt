cairn_library(cairn_model_extract MOC
    SOURCES extractor.cpp
    LINKS cairn_model_handoff)

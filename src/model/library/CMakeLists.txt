cairn_library(cairn_model_library MOC
    SOURCES
        librarysession.cpp
        librarytree.cpp
        matchmodel.cpp
    LINKS cairn_library cairn_model_common)

cairn_library(cairn_model_library MOC
    SOURCES
        asking.cpp
        librarysession.cpp
        librarytree.cpp
        matchmodel.cpp
    LINKS cairn_assistant cairn_library cairn_model_common)

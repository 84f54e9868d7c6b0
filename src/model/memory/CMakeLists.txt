cairn_library(cairn_model_memory MOC
    SOURCES
        decisiongraph.cpp
        memorydesk.cpp
        memoryrowmodel.cpp
        memoryrows.cpp
        unsavedmemory.cpp
    LINKS cairn_model_handoff)

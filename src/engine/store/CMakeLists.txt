cairn_library(cairn_store
    SOURCES
        batch.cpp
        holds.cpp
        manifestreader.cpp
        manifestwriter.cpp
        store.cpp
    LINKS cairn_base
    PRIVATE_LINKS cairn_git)

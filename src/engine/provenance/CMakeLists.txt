cairn_library(cairn_provenance
    SOURCES
        additioncache.cpp
        additions.cpp
        blame.cpp
        linematcher.cpp
        writtenfiles.cpp
    LINKS cairn_replay)

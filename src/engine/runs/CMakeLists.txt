cairn_library(cairn_runs
    SOURCES
        catalog.cpp
        catalogtables.cpp
        comparison.cpp
        content.cpp
        detailsreader.cpp
        detailswriter.cpp
        drafts.cpp
        filechange.cpp
        pack.cpp
        positionaldiff.cpp
        run.cpp
        runtext.cpp
        searchindex.cpp
        searchquery.cpp
    LINKS cairn_git cairn_store
    PRIVATE_LINKS Qt6::Concurrent)

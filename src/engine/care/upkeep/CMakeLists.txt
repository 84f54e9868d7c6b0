cairn_library(cairn_upkeep
    SOURCES
        caches.cpp
        cleanup.cpp
        forgetting.cpp
        health.cpp
        inventory.cpp
        namedpacks.cpp
        removal.cpp
        restorer.cpp
    LINKS cairn_git cairn_runs
    PRIVATE_LINKS cairn_memory cairn_provenance cairn_sharing cairn_transcripts Qt6::Concurrent)

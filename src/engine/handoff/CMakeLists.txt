cairn_library(cairn_handoff
    SOURCES
        chatpack.cpp
        instructions.cpp
        memorychanges.cpp
        roundtrip.cpp
        roundtriprun.cpp
        section.cpp
        sent.cpp
        taskcontext.cpp
    LINKS cairn_git cairn_memory cairn_runs cairn_select
    PRIVATE_LINKS cairn_tokens)

cairn_library(cairn_handoff
    SOURCES
        chatpack.cpp
        choices.cpp
        codesections.cpp
        demopacks.cpp
        fences.cpp
        followup.cpp
        instructions.cpp
        memorychanges.cpp
        memoryfit.cpp
        metrics.cpp
        packedcode.cpp
        parts.cpp
        roundtrip.cpp
        roundtriprun.cpp
        section.cpp
        sent.cpp
        splitkeys.cpp
        taskcontext.cpp
        taskpack.cpp
        userrecords.cpp
    LINKS cairn_git cairn_memory cairn_runs cairn_select
    PRIVATE_LINKS cairn_tokens)

cairn_library(cairn_model_packs MOC
    SOURCES
        conversation.cpp
        conversationmodel.cpp
        exportlistmodel.cpp
        livefeed.cpp
        packentry.cpp
        packfiltermodel.cpp
        packlisting.cpp
        packlistmodel.cpp
        relations.cpp
        touchedfilesmodel.cpp
        transcriptintake.cpp
        turnbody.cpp
    LINKS cairn_model_common cairn_transcripts)

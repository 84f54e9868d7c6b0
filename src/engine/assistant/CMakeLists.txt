cairn_library(cairn_assistant
    SOURCES
        answer.cpp
        citations.cpp
        desk.cpp
        evidence.cpp
        inquiry.cpp
        searchterms.cpp
        usage.cpp
    LINKS cairn_library cairn_llm)

cairn_library(cairn_llm
    SOURCES
        client.cpp
        faults.cpp
        keychain.cpp
        keys.cpp
        outgoing.cpp
        protocols.cpp
        provider.cpp
    LINKS cairn_base
    PRIVATE_LINKS Qt6::Network)
add_dependencies(cairn_llm cairn-keychain)

cairn_library(cairn_sharing
    SOURCES
        bundle.cpp
        citations.cpp
        intake.cpp
        mirror.cpp
        pull.cpp
        push.cpp
        redaction.cpp
        remote.cpp
        shipment.cpp
    LINKS cairn_provenance
    PRIVATE_LINKS PkgConfig::zip Qt6::Concurrent)

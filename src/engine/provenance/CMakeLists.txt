cairn_library(cairn_provenance
    SOURCES
        additioncache.cpp
        additions.cpp
        attester.cpp
        blame.cpp
        demosidecars.cpp
        evidence.cpp
        identity.cpp
        keys.cpp
        linematcher.cpp
        projectpath.cpp
        reformatted.cpp
        sidecar.cpp
        signature.cpp
        trust.cpp
        verification.cpp
        verifier.cpp
        wording.cpp
        writtenfiles.cpp
    LINKS cairn_replay
    PRIVATE_LINKS cairn_transcripts OpenSSL::Crypto)

cairn_library(cairn_agentproject SOURCES agentproject.cpp
    LINKS cairn_provenance cairn_testsupport cairn_transcripts)

cairn_tests(sidecar_tests IN engine_tests
    SOURCES
        tst_keys.cpp
        tst_verifier.cpp
    LINKS cairn_agentproject)

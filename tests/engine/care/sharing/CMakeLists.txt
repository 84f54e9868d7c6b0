cairn_library(cairn_gitserver SOURCES gitserver.cpp LINKS cairn_runs cairn_testsupport Qt6::Network)

cairn_tests(sharing_tests IN engine_tests
    SOURCES
        tst_audittrail.cpp
        tst_bundle.cpp
        tst_redaction.cpp
        tst_transfer.cpp
    LINKS cairn_agentproject cairn_gitserver cairn_sharing PkgConfig::zip)

cairn_library(cairn_samplerun SOURCES samplerun.cpp LINKS cairn_runs cairn_testsupport)

cairn_tests(model_packs_tests IN desktop_tests WIDGETS
    SOURCES
        tst_conversation.cpp
        tst_packlist.cpp
    LINKS cairn_model_packs cairn_samplerun)

cairn_tests(llm_tests IN engine_tests
    SOURCES
        tst_modelclient.cpp
        tst_providers.cpp
    LINKS cairn_modelserver)

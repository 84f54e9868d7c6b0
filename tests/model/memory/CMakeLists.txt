cairn_tests(memorymodel_tests IN desktop_tests
    SOURCES
        tst_decisiongraph.cpp
    LINKS cairn_model_memory)

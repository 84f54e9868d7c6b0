cairn_tests(store_tests IN engine_tests
    SOURCES
        tst_executionlog.cpp
        tst_store.cpp
    LINKS cairn_store)

cairn_tests(base_tests IN engine_tests
    SOURCES
        tst_json.cpp
        tst_secrets.cpp
        tst_text.cpp
    LINKS cairn_base)

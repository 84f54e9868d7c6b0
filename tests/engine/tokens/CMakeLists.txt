cairn_tests(tokens_tests IN engine_tests
    SOURCES
        tst_tokens.cpp
    LINKS cairn_tokens)
target_compile_definitions(tokens_tests PRIVATE
    "CAIRN_TOKEN_COUNTS=\"${CMAKE_CURRENT_SOURCE_DIR}/counts.json\"")

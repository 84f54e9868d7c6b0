cairn_tests(assistant_tests IN engine_tests
    SOURCES
        browser.cpp
        tst_answers.cpp
        tst_askcommands.cpp
        tst_gitsource.cpp
        tst_visitors.cpp
    LINKS cairn_git cairn_modelserver cairn_serve Qt6::Network)
target_compile_definitions(assistant_tests PRIVATE CAIRN_DOCS="${PROJECT_SOURCE_DIR}/docs")

cairn_library(select_testsupport SOURCES sampleproject.cpp LINKS cairn_select cairn_testsupport)

cairn_tests(select_tests IN engine_tests
    SOURCES
        tst_codeindex.cpp
        tst_selectcommands.cpp
        tst_selection.cpp
        tst_syntax.cpp
    LINKS cairn_handoff cairn_tokens select_testsupport)

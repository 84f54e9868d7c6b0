# The limits of docs/limits.md that the tests of their own room do not reach.
cairn_tests(limits_tests IN engine_tests
    SOURCES
        tst_countlimits.cpp
        tst_filelimits.cpp
        tst_gitlimits.cpp
        tst_librarylimits.cpp
    LINKS cairn_agentproject cairn_report cairn_serve cairn_sharing select_testsupport)

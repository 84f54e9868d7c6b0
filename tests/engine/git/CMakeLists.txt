cairn_tests(git_tests IN engine_tests
    SOURCES
        tst_gitstatus.cpp
    LINKS cairn_git)

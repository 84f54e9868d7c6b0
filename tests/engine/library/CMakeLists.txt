cairn_tests(library_tests IN engine_tests
    SOURCES
        tst_librarycommands.cpp
        tst_librarygrep.cpp
        tst_librarykeys.cpp
        tst_librarystore.cpp
        tst_remotelibrary.cpp
        tst_tracker.cpp
    LINKS cairn_git cairn_library Qt6::Network)

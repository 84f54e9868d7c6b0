cairn_tests(memory_tests IN engine_tests
    SOURCES
        tst_anchors.cpp
        tst_extract.cpp
        tst_health.cpp
        tst_memoryapply.cpp
        tst_memoryfiles.cpp
        tst_memoryrollback.cpp
        tst_memorysessions.cpp
        tst_replies.cpp
    LINKS cairn_git cairn_memory cairn_modelserver)

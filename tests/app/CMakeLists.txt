cairn_tests(app_tests IN engine_tests
    SOURCES
        tst_commandline.cpp
        tst_ctxgoldens.cpp
        tst_extractcommands.cpp
        tst_handoffcommands.cpp
        tst_import.cpp
        tst_importfaults.cpp
        tst_memorycommands.cpp
        tst_memorycrashes.cpp
        tst_packcommands.cpp
        tst_providercommands.cpp
        tst_replaycommands.cpp
        tst_verifycommands.cpp
    LINKS cairn_agentproject cairn_memory cairn_modelserver cairn_replay cairn_runs cairn_transcripts)

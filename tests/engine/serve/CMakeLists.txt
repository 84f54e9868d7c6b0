cairn_library(serve_testsupport
    SOURCES crowd.cpp serving.cpp wire.cpp
    LINKS cairn_serve cairn_testsupport Qt6::Network)

cairn_tests(serve_tests IN engine_tests
    SOURCES
        tst_connect.cpp
        tst_inbox.cpp
        tst_layouts.cpp
        tst_listener.cpp
        tst_mcpprotocol.cpp
        tst_runtools.cpp
        tst_server.cpp
    LINKS serve_testsupport)

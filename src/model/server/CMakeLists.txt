cairn_library(cairn_model_server MOC
    SOURCES
        inboxsession.cpp
        requestlog.cpp
        serversession.cpp
    LINKS cairn_model_handoff cairn_serve)

if(KF6SyntaxHighlighting_FOUND)
    set(backend syntaxengine.cpp)
    set(backend_links KF6::SyntaxHighlighting)
else()
    set(backend syntaxchild.cpp)
endif()

cairn_library(cairn_model_common MOC
    SOURCES
        folderstamp.cpp
        formats.cpp
        highlighter.cpp
        job.cpp
        link.cpp
        preferences.cpp
        projectsession.cpp
        recentprojects.cpp
        ${backend}
    LINKS cairn_store
    PRIVATE_LINKS cairn_runs Qt6::Concurrent ${backend_links})

if(KF6SyntaxHighlighting_FOUND)
    target_compile_definitions(cairn_model_common PRIVATE CAIRN_HAS_KF6)
endif()

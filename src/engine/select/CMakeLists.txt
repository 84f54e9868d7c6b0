add_subdirectory(grammars)

cairn_library(cairn_select
    SOURCES
        blocks.cpp
        budget.cpp
        commits.cpp
        delta.cpp
        digest.cpp
        digestcache.cpp
        evidence.cpp
        filekinds.cpp
        index.cpp
        outline.cpp
        passage.cpp
        query.cpp
        ranking.cpp
        reasons.cpp
        selection.cpp
        sourcereader.cpp
        syntax.cpp
        terms.cpp
    LINKS cairn_git
    PRIVATE_LINKS cairn_grammars cairn_tokens PkgConfig::treesitter Qt6::Concurrent)

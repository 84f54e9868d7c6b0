cairn_library(cairn_git
    SOURCES
        libgit.cpp
        newhistory.cpp
        status.cpp
        textdiff.cpp
        worktrees.cpp
    LINKS cairn_base
    PRIVATE_LINKS PkgConfig::git2)

cairn_library(cairn_git
    SOURCES
        changedlines.cpp
        commitrange.cpp
        gitobjects.cpp
        gitprogram.cpp
        history.cpp
        libgit.cpp
        lineage.cpp
        newhistory.cpp
        objectfolder.cpp
        status.cpp
        textdiff.cpp
        workingfiles.cpp
        worktrees.cpp
    LINKS cairn_base
    PRIVATE_LINKS PkgConfig::git2)

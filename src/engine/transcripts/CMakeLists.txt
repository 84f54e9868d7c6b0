cairn_library(cairn_transcripts
    SOURCES
        claudereader.cpp
        claudetools.cpp
        claudeusertext.cpp
        codexlineage.cpp
        codexpatch.cpp
        codexreader.cpp
        codexshell.cpp
        codextools.cpp
        demo.cpp
        discovery.cpp
        follower.cpp
        formats.cpp
        idtable.cpp
        importer.cpp
        importhistory.cpp
        importsink.cpp
        jsonlines.cpp
        messagetext.cpp
        recordedpath.cpp
        runbuilder.cpp
        runoverview.cpp
        transcriptfile.cpp
        transcriptstream.cpp
        turntree.cpp
    LINKS cairn_runs
    PRIVATE_LINKS cairn_demo_files PkgConfig::zstd Qt6::Concurrent)

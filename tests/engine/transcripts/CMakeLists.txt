cairn_tests(transcripts_tests IN engine_tests
    SOURCES
        formatsamples.cpp
        samples.cpp
        tst_claudereader.cpp
        tst_codexreader.cpp
        tst_conversations.cpp
        tst_demo.cpp
        tst_discovery.cpp
        tst_follower.cpp
        tst_otherreaders.cpp
        tst_transcriptstream.cpp
    LINKS cairn_transcripts PkgConfig::zip PkgConfig::zstd)

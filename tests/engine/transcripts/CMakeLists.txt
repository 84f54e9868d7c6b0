cairn_tests(transcripts_tests IN engine_tests
    SOURCES
        samples.cpp
        tst_transcriptstream.cpp
    LINKS cairn_transcripts PkgConfig::zstd)

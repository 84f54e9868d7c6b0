cairn_tests(compatibility_tests IN engine_tests
    SOURCES tst_compatibility.cpp
    LINKS cairn_library cairn_provenance)
target_compile_definitions(compatibility_tests PRIVATE CAIRN_RELEASES="${CMAKE_CURRENT_SOURCE_DIR}")

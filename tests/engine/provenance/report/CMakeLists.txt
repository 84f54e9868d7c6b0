cairn_tests(report_tests IN engine_tests
    SOURCES
        tst_report.cpp
    LINKS cairn_agentproject cairn_report)
target_compile_definitions(report_tests PRIVATE CAIRN_DOCS="${PROJECT_SOURCE_DIR}/docs")

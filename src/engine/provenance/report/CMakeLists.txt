cairn_library(cairn_report
    SOURCES
        gaps.cpp
        html.cpp
        htmlfindings.cpp
        htmlpage.cpp
        htmlruns.cpp
        report.cpp
        reportedfiles.cpp
        reportedruns.cpp
        reportfile.cpp
        screening.cpp
        tables.cpp
    LINKS cairn_provenance
    PRIVATE_LINKS cairn_report_style)

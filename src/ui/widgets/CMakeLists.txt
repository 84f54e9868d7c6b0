cairn_library(cairn_ui_widgets WIDGETS
    SOURCES
        appearance.cpp
        banner.cpp
        changedfilesview.cpp
        codeview.cpp
        controls.cpp
        diffrows.cpp
        diffview.cpp
        documents.cpp
        emptystate.cpp
        flatstyle.cpp
        icons.cpp
        labels.cpp
        linepainter.cpp
        markdown.cpp
        markdownview.cpp
        page.cpp
        rememberedsplitter.cpp
        taskdialog.cpp
        theme.cpp
    LINKS cairn_git cairn_memory cairn_model_common cairn_runs
    PRIVATE_LINKS cairn_resources Qt6::Svg)

if(NOT KF6SyntaxHighlighting_FOUND)
    add_dependencies(cairn_ui_widgets cairn-highlighter)
endif()

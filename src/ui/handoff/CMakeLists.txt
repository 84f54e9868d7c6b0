cairn_library(cairn_ui_handoff WIDGETS
    SOURCES
        filebutton.cpp
        handoffpage.cpp
        itemeditor.cpp
        packcharts.cpp
        packfiledelegate.cpp
        packfileview.cpp
        packpreview.cpp
        packtable.cpp
        receivepane.cpp
        requestform.cpp
        reviewdelegate.cpp
        reviewview.cpp
        sendpane.cpp
    LINKS cairn_model_handoff cairn_ui_widgets)

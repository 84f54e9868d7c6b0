cairn_library(cairn_cli
    SOURCES
        askcommand.cpp
        attestcommand.cpp
        blamecommand.cpp
        chatinput.cpp
        clipboard.cpp
        command.cpp
        commands.cpp
        completioncommands.cpp
        connectcommand.cpp
        console.cpp
        diffcommand.cpp
        dispatch.cpp
        folderreport.cpp
        help.cpp
        importcommand.cpp
        importpicks.cpp
        indexcommands.cpp
        keycommands.cpp
        librarycommands.cpp
        libraryendpoint.cpp
        libraryfiles.cpp
        libraryfolders.cpp
        librarykeys.cpp
        librarytracker.cpp
        listcommands.cpp
        memorychoices.cpp
        memorycommands.cpp
        memoryextract.cpp
        memoryhistory.cpp
        memoryinbox.cpp
        memorypack.cpp
        memoryreview.cpp
        memorystatus.cpp
        memorytelemetry.cpp
        memoryupdate.cpp
        metricscommand.cpp
        optimizecommand.cpp
        packaccess.cpp
        packjson.cpp
        pathscommand.cpp
        providercommands.cpp
        pullcommand.cpp
        pushcommand.cpp
        redactcommand.cpp
        reference.cpp
        replaycommands.cpp
        replayreport.cpp
        reportcommand.cpp
        serveassistant.cpp
        servecommand.cpp
        showcommands.cpp
        storecommands.cpp
        upkeepcommands.cpp
        verifycommand.cpp
        version.cpp
    LINKS
        cairn_assistant
        cairn_base
        cairn_git
        cairn_handoff
        cairn_llm
        cairn_library
        cairn_memory
        cairn_provenance
        cairn_report
        cairn_runs
        cairn_select
        cairn_serve
        cairn_sharing
        cairn_tokens
        cairn_transcripts
        cairn_upkeep
)

# Distributions and reproducible builds can name the commit and date themselves.
if(NOT DEFINED CAIRN_COMMIT)
    execute_process(COMMAND git log -1 --format=%h WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        OUTPUT_VARIABLE CAIRN_COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
string(TIMESTAMP built "%Y-%m-%d" UTC)
file(CONFIGURE OUTPUT generated/buildinfo.h CONTENT [[
#pragma once
#define CAIRN_VERSION "@PROJECT_VERSION@"
#define CAIRN_COMMIT "@CAIRN_COMMIT@"
#define CAIRN_BUILT "@built@"
]] @ONLY)
target_include_directories(cairn_cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
set_source_files_properties(version.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

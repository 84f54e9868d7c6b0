#include "packcommands.h"

#include "importpicks.h"
#include "packjson.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"
#include "engine/base/text.h"
#include "engine/handoff/demopacks.h"
#include "engine/runs/runtext.h"
#include "engine/serve/demo.h"
#include "engine/transcripts/discovery.h"
#include "engine/transcripts/follower.h"
#include "engine/transcripts/pasted.h"

#include <QDir>
#include <QThread>

#include <algorithm>

namespace cairn::cli {
namespace {

using ImportStatus = ImportedRun::Status;

QByteArray importJson(const ImportReport &report)
{
    JsonWriter json;
    json.beginObject().key("runs").beginArray();
    for (const ImportedRun &run : report.runs) {
        json.beginObject()
            .member("pack", run.pack.hex())
            .member("source", QDir::toNativeSeparators(run.source));
        json.member("format", run.format)
            .member("status", std::array{"new", "grown", "unchanged"}.at(size_t(run.status)));
        json.member("tool_calls", run.toolCalls).member("files_written", run.filesWritten);
        writeOrNull(json, "superseded_by", run.supersededBy.hex());
        json.member("run", run.run).member("title", run.title);
        json.member("unknown_records", run.unknownRecords)
            .member("unreadable_lines", run.unreadableLines);
        json.endObject();
    }
    json.endArray().key("skipped").beginArray();
    for (const SkippedSource &skipped : report.skipped) {
        json.beginObject().member("source", QDir::toNativeSeparators(skipped.source));
        json.member("reason", skipped.reason.message)
            .member("code", nameOf(skipped.reason.code))
            .endObject();
    }
    return json.endArray().endObject().take();
}

void printSkipped(Console &console, const QList<SkippedSource> &sources)
{
    for (const SkippedSource &skipped : sources)
        console.notice(Tr::tr("skipped %1: %2")
                           .arg(QDir::toNativeSeparators(skipped.source), skipped.reason.message));
}

void printImported(Console &console, const ImportReport &report)
{
    qint64 unknownRecords = 0;
    for (const ImportedRun &run : report.runs) {
        const QString source = QDir::toNativeSeparators(run.source);
        console.detail(run.pack.shortHex() + ' ' + source);
        if (!run.supersededBy.isNull()) {
            console.notice(
                Tr::tr(
                    "%1 is stored as %2, but %3 is no shorter and stays the newest pack of its run")
                    .arg(source, run.pack.shortHex(), run.supersededBy.shortHex()));
        }
        if (run.status == ImportStatus::Unchanged)
            continue;
        const QString status =
            run.status == ImportStatus::New ? Tr::tr("new", "a run") : Tr::tr("grown", "a run");
        console.line(run.pack.shortHex() + "  " + status.leftJustified(7) + "  "
                     + run.format.leftJustified(11) + "  " + singleLine(run.title, 70));
        if (run.unreadableLines > 0)
            console.notice(
                Tr::tr("%1: %n line(s) could not be read", nullptr, int(run.unreadableLines))
                    .arg(source));
        unknownRecords += run.unknownRecords;
    }
    printSkipped(console, report.skipped);
    if (std::ranges::any_of(report.skipped, [](const SkippedSource &skipped) {
            return skipped.reason.code == ErrorCode::Ambiguous;
        }))
        console.notice(
            Tr::tr("see them with --list, then pick with --conversation, --title or --all"));
    if (unknownRecords > 0)
        console.notice(
            Tr::tr("%n record(s) of unknown kinds were kept but not read; 'show' lists them",
                   nullptr, int(unknownRecords)));

    const auto count = [&report](ImportStatus status) {
        return std::ranges::count(report.runs, status, &ImportedRun::status);
    };
    if (!report.runs.isEmpty() || !report.skipped.isEmpty()) {
        console.line(Tr::tr("New: %1. Grown: %2. Unchanged: %3. Skipped: %4.")
                         .arg(count(ImportStatus::New))
                         .arg(count(ImportStatus::Grown))
                         .arg(count(ImportStatus::Unchanged))
                         .arg(report.skipped.size()));
    }
}

void warnOfGitClean(Console &console)
{
    console.notice(Tr::tr(
        "transcripts can hold secrets, so git now ignores .ctx; beware that 'git clean -x' deletes it"));
}

ExpandedSources sourcesOf(const QStringList &paths, const QString &projectRoot)
{
    if (!paths.isEmpty())
        return expandSources(paths);
    const Discovery discovery = findTranscripts(projectRoot);
    ExpandedSources sources{.skipped = discovery.unreadable};
    for (const FoundTranscript &found : discovery.found)
        sources.files += found.path;
    return sources;
}

/// Null unless "-" is among the arguments.
Result<std::shared_ptr<QTemporaryFile>> spoolStandardInput(const Call &call)
{
    if (!call.arguments.contains("-"))
        return std::shared_ptr<QTemporaryFile>();
    if (platform::isTerminal(stdin))
        call.console.notice(
            Tr::tr("paste the chat, then press Ctrl+D (on Windows, Ctrl+Z and Enter)"));
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return readError("stdin", input.errorString());
    return spoolPasted(input);
}

void printFollowed(const Call &call, const FollowReport &report)
{
    for (const auto &[path, open] : report.changed)
        call.console.detail(Tr::tr("%1: %n step(s)", nullptr, int(open.run->steps.size()))
                                .arg(QDir::toNativeSeparators(path)));
    for (const auto &[path, open] : report.packed)
        call.console.line(open.pack.shortHex() + "  "
                          + singleLine(titleOf(*open.run, *open.content), 70));
    printSkipped(call.console, report.failed);
    if (report.hiddenFromGit)
        warnOfGitClean(call.console);
    std::ignore = call.console.finish();
}

/// Until interrupted. A file is taken up once it differs from what the first import saw.
Result<void> followTranscripts(const Call &call, const QString &projectRoot)
{
    constexpr int pollMs = 500;
    constexpr int pollsPerLook = 4;
    CAIRN_ASSIGN(const Store store, Store::openOrCreate(projectRoot));
    call.console.notice(Tr::tr("following transcripts; press Ctrl+C to stop"));
    Follower follower(store);
    QHash<QString, qint64> seenAt;
    const auto lookForChanges = [&] {
        for (const QString &file :
             changedTranscripts(store, sourcesOf(call.arguments, projectRoot).files)) {
            const qint64 modified = platform::statusOf(file).modifiedNs;
            if (std::exchange(seenAt[file], modified) != modified && !isCollection({.path = file}))
                follower.follow(file);
        }
    };
    for (int polls = 0; !platform::wasInterrupted(); ++polls, QThread::msleep(pollMs)) {
        if (polls % pollsPerLook == 0)
            lookForChanges();
        printFollowed(call, follower.poll());
    }
    lookForChanges();
    printFollowed(call, follower.packAll());
    return {};
}

/// A file that the user named must import; a folder may hold other things too.
bool hasFailed(const Call &call, const ImportReport &report)
{
    QStringList named;
    for (const QString &path : call.arguments + call.parser.values("conversation"))
        named += QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    return std::ranges::any_of(report.skipped, [&](const SkippedSource &skipped) {
        const bool isNamed =
            named.contains(QDir::cleanPath(QFileInfo(skipped.source).absoluteFilePath()));
        // To leave out a forgotten run is no failure, unless it is all that was asked for.
        if (skipped.reason.code == ErrorCode::Conflict)
            return isNamed && report.runs.isEmpty();
        return report.runs.isEmpty() || skipped.reason.code == ErrorCode::Ambiguous || isNamed;
    });
}

Result<int> runImport(const Call &call)
{
    if (call.has("follow") && call.has("json"))
        return Error{ErrorCode::Invalid,
                     Tr::tr("--%1 and --%2 cannot be used together").arg("follow", "json")};
    if (call.has("follow") && (call.has("list") || call.arguments.contains("-")))
        return Error{ErrorCode::Invalid, Tr::tr("only files that are imported can be followed")};
    if (call.arguments.isEmpty() && (call.has("list") || !pickOf(call).isEmpty()))
        return Error{ErrorCode::Invalid, Tr::tr("name the export to list or pick from")};

    CAIRN_ASSIGN(const auto piped, spoolStandardInput(call));
    QStringList paths = call.arguments;
    if (piped)
        std::ranges::replace(paths, QString("-"), piped->fileName());
    const auto shownAs = [&piped](const QString &file) {
        return piped && file == piped->fileName() ? QString("-") : file;
    };
    const QString projectRoot = Store::projectRootFor(QDir::currentPath());
    const ExpandedSources sources = sourcesOf(paths, projectRoot);
    if (call.has("list")) {
        printSkipped(call.console, sources.skipped);
        CAIRN_TRY(printConversations(call, sources.files, shownAs));
        return sources.skipped.isEmpty() ? 0 : 1;
    }
    platform::catchInterrupt();

    ImportReport report;
    if (!sources.files.isEmpty()) {
        CAIRN_ASSIGN(const Store store, Store::openOrCreate(projectRoot));
        call.console.detail(
            Tr::tr("using the store at %1").arg(QDir::toNativeSeparators(store.path())));
        Progress progress = call.console.progress(Tr::tr("Importing"));
        progress.isCancelled = platform::wasInterrupted;
        CAIRN_ASSIGN(report, importTranscripts(store, sources.files, progress,
                                               call.has("force") ? Reread::All : Reread::Changed,
                                               pickOf(call)));
    } else if (call.arguments.isEmpty()) {
        call.console.notice(
            Tr::tr(
                "found no transcripts of %1 in:\n  %2\nName files or folders to import them from elsewhere.")
                .arg(QDir::toNativeSeparators(projectRoot),
                     QDir::toNativeSeparators(transcriptHomes().join("\n  "))));
    }
    report.skipped = sources.skipped + report.skipped;
    noteMissedPicks(call, report);
    for (ImportedRun &run : report.runs)
        run.source = shownAs(run.source);
    for (SkippedSource &skipped : report.skipped)
        skipped.source = shownAs(skipped.source);

    call.has("json") ? call.console.json(importJson(report)) : printImported(call.console, report);
    if (report.hiddenFromGit)
        warnOfGitClean(call.console);
    if (report.stopped)
        return *report.stopped;
    if (call.has("follow"))
        CAIRN_TRY(followTranscripts(call, projectRoot));
    return hasFailed(call, report) ? 1 : 0;
}

Result<int> runDemo(const Call &call)
{
    CAIRN_ASSIGN(const QString folder, serve::prepareWholeDemo());
    [[maybe_unused]] const Result<void> packed = handoff::addDemoChatPacks(folder);
    call.console.line(QDir::toNativeSeparators(folder));
    return 0;
}

} // namespace

Command importCommand()
{
    return {
        .name = "import",
        .usage = "[path]...",
        .summary = Tr::tr("Store agents' transcripts as packs"),
        .description = Tr::tr(
            "With no path, finds this project's Claude Code, Codex, Gemini CLI, Cursor and Aider transcripts.\nA path can also be a ChatGPT or Claude.ai export, a list of messages, OpenTelemetry traces\nor a chat's text; - is standard input. Creates the store if there is none."),
        .maxArguments = Command::unlimited,
        .completes = Command::Completes::Files,
        .options =
            pickOptions()
            + QList<
                QCommandLineOption>{{"force",
                                     Tr::tr("Read every file again, which repairs any damage")},
                                    {"follow",
                                     Tr::tr(
                                         "Keep importing as the transcripts grow, until interrupted")},
                                    jsonOption()},
        .run = runImport};
}

Command demoCommand()
{
    return {.name = "demo",
            .summary = Tr::tr("Set up a small project to try things on, and print its folder"),
            .run = runDemo};
}

} // namespace cairn::cli

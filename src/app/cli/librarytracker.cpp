#include "librarycommands.h"

#include "engine/base/platform.h"
#include "engine/base/text.h"
#include "engine/library/tracker/gitsource.h"
#include "engine/library/tracker/tracker.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QThread>

#include <algorithm>

namespace cairn::cli {
namespace {

using library::FolderHealth;
using library::FolderList;
using library::TrackedFolder;
using library::Tracker;

constexpr int followerPatienceMs = 60'000;

QString shownPath(const QString &path)
{
    return singleLine(path.isEmpty() ? "./" : path, limits::libraryPathBytes);
}

void printSkipped(Console &console, const library::Skipped &skipped)
{
    console.line("  "
                 + Tr::tr("skipped %1: %2").arg(shownPath(skipped.path), skipped.description()));
    for (const secrets::Finding &finding : skipped.findings)
        console.line(
            "    " + Tr::tr("if it is harmless: cairn folders allow %1").arg(finding.fingerprint));
}

void printGuesses(Console &console, const library::Preview &preview)
{
    for (const library::Publishable &file : preview.files) {
        for (const secrets::Finding &guess : file.guesses) {
            console.line("  "
                         + Tr::tr("not skipped, so check %1, line %2: %3 (%4)")
                               .arg(shownPath(file.path), QString::number(guess.line),
                                    guess.description(), guess.fingerprint));
        }
    }
}

Result<library::Preview> previewOf(const Call &call, const TrackedFolder &folder)
{
    return Tracker(libraryRoot(call), libraryProject())
        .preview(folder, call.console.progress(Tr::tr("Scanning")));
}

void printPreview(const Call &call, const TrackedFolder &folder, const library::Preview &preview,
                  bool listsFiles)
{
    if (call.has("json")) {
        QJsonObject json = preview.toJson();
        json["folder"] = folder.toJson();
        call.console.json(json);
        return;
    }
    call.console.line(Tr::tr("%n file(s) to publish at %1", nullptr, int(preview.files.size()))
                          .arg(folder.prefix));
    for (const library::Publishable &file :
         listsFiles ? preview.files : QList<library::Publishable>())
        call.console.line("  " + shownPath(file.path));
    for (const library::Skipped &skipped : preview.skipped)
        printSkipped(call.console, skipped);
    printGuesses(call.console, preview);
}

Result<TrackedFolder> sourceAsTyped(const Call &call)
{
    if (call.has("git")) {
        CAIRN_ASSIGN(const int seconds, call.number("every"));
        return library::GitChoice{call.arguments.first(), call.value("ref"), call.value("path"),
                                  std::chrono::seconds(seconds)}
            .toFolder(call.value("name"));
    }
    if (call.has("ref") || call.has("path") || call.has("every"))
        return Error{ErrorCode::Invalid, Tr::tr("--ref, --path and --every need --git")};
    return TrackedFolder::ofDirectory(call.arguments.first(), call.value("name"));
}

Result<TrackedFolder> folderAsTyped(const Call &call)
{
    CAIRN_ASSIGN(TrackedFolder folder, sourceAsTyped(call));
    if (call.has("prefix"))
        folder.prefix = call.value("prefix");
    folder.excludes = call.parser.values("exclude");
    return folder;
}

Result<int> runFoldersAdd(const Call &call)
{
    CAIRN_ASSIGN(const TrackedFolder folder, folderAsTyped(call));
    // First, so that an address that leads nowhere is not tracked.
    CAIRN_ASSIGN(const library::Preview preview, previewOf(call, folder));
    CAIRN_TRY(FolderList(libraryRoot(call)).add(folder));
    printPreview(call, folder, preview, false);
    if (!call.has("json")) {
        call.console.line(
            Tracker::followerOf(libraryRoot(call))
                ? Tr::tr("Added \"%1\". The running tracker will publish it.").arg(folder.name)
                : Tr::tr("Added \"%1\". “cairn tracker sync” publishes it.").arg(folder.name));
    }
    return 0;
}

Result<int> runFoldersPreview(const Call &call)
{
    Result<TrackedFolder> folder = FolderList(libraryRoot(call)).find(call.arguments.first());
    if (folder)
        folder->excludes += call.parser.values("exclude");
    else
        folder = folderAsTyped(call);
    CAIRN_TRY(folder);
    CAIRN_ASSIGN(const library::Preview preview, previewOf(call, *folder));
    printPreview(call, *folder, preview, true);
    return 0;
}

QString healthLine(const TrackedFolder &folder)
{
    const FolderHealth &health = folder.health;
    switch (health.outcome) {
    case FolderHealth::Outcome::Incomplete:
        return Tr::tr("incomplete scan, so removals wait: %1").arg(health.problem);
    case FolderHealth::Outcome::Failed:
        return Tr::tr("sync failed: %1").arg(singleLine(health.problem, limits::libraryLabelBytes));
    case FolderHealth::Outcome::Success:
        return Tr::tr("%n file(s) published, at revision %1", nullptr, int(health.published))
            .arg(health.revision);
    case FolderHealth::Outcome::Never:
        break;
    }
    return Tr::tr("not synced yet");
}

Result<int> printFolders(const Call &call, QJsonObject json)
{
    CAIRN_ASSIGN(const QList<TrackedFolder> folders, FolderList(libraryRoot(call)).all());
    QJsonArray list;
    for (const TrackedFolder &folder : folders) {
        list += folder.toJson();
        if (call.has("json"))
            continue;
        call.console.line(QString("%1  %2 → %3")
                              .arg(folder.name,
                                   shownPath(folder.kind == library::GitChoice::kind
                                                 ? library::GitChoice::of(folder).description()
                                                 : QDir::toNativeSeparators(folder.location)),
                                   folder.prefix));
        if (folder.isRemoved)
            call.console.line("  "
                              + Tr::tr("removed; its files leave the library at the next sync"));
        call.console.line("  " + healthLine(folder));
        call.console.line("  "
                          + Tr::tr("last attempt: %1; last success: %2")
                                .arg(libraryTime(folder.health.lastAttempt),
                                     libraryTime(folder.health.lastSuccess)));
    }
    json["folders"] = list;
    if (call.has("json"))
        call.console.json(json);
    else if (folders.isEmpty())
        call.console.line(Tr::tr("No folder is tracked. “cairn folders add” adds one."));
    return 0;
}

Result<int> runFoldersRemove(const Call &call)
{
    const FolderList folders(libraryRoot(call));
    CAIRN_TRY(folders.remove(call.arguments.first()));
    if (call.has("json"))
        call.console.json(QJsonObject{{"removed", call.arguments.first()}});
    else
        call.console.line(call.arguments.first() + ": "
                          + Tr::tr("removed; its files leave the library at the next sync"));
    return 0;
}

Result<int> runFoldersAllow(const Call &call)
{
    for (const QString &fingerprint : call.arguments)
        CAIRN_TRY(secrets::Allowed::set(libraryProject(), fingerprint, !call.has("undo")));
    call.console.line(Tr::tr("This counts from the next sync."));
    return 0;
}

void printReport(Console &console, const library::SyncReport &report)
{
    const TrackedFolder &folder = report.folder;
    console.line(folder.name + ": " + healthLine(folder));
    if (folder.health.outcome == FolderHealth::Outcome::Failed)
        return;
    console.line("  "
                 + Tr::tr("added: %1, changed: %2, deleted: %3, skipped: %4")
                       .arg(report.added)
                       .arg(report.changed)
                       .arg(report.deleted)
                       .arg(folder.health.skipped));
    for (const library::Skipped &skipped : report.preview.skipped) {
        if (skipped.reason == library::Skip::Secret)
            printSkipped(console, skipped);
    }
    printGuesses(console, report.preview);
}

Result<int> runTrackerSync(const Call &call)
{
    CAIRN_ASSIGN(const auto target, currentLibrary(call));
    CAIRN_ASSIGN(const QList<library::SyncReport> reports,
                 Tracker(libraryRoot(call), libraryProject())
                     .sync(*target, call.console.progress(Tr::tr("Scanning"))));
    QJsonArray list;
    for (const library::SyncReport &report : reports) {
        if (call.has("json"))
            list += report.toJson();
        else
            printReport(call.console, report);
    }
    if (call.has("json"))
        call.console.json(QJsonObject{{"folders", list}});
    else if (reports.isEmpty())
        call.console.line(Tr::tr("No folder is tracked. “cairn folders add” adds one."));
    return std::ranges::all_of(reports,
                               [](const library::SyncReport &report) {
                                   return report.folder.health.outcome
                                          == FolderHealth::Outcome::Success;
                               })
               ? 0
               : 1;
}

Result<int> followInForeground(const Call &call, std::chrono::milliseconds interval)
{
    platform::catchInterrupt();
    QHash<QString, QString> lastSaid; // By folder, so that only news is printed.
    const auto onSync = [&](const Result<QList<library::SyncReport>> &reports) {
        if (const QString fault = reports ? QString() : reports.error().message;
            std::exchange(lastSaid[{}], fault) != fault && !reports)
            call.console.notice(fault);
        for (const library::SyncReport &report : reports.valueOr({})) {
            const QString state =
                healthLine(report.folder) + QString::number(report.folder.health.skipped);
            if (std::exchange(lastSaid[report.folder.name], state) != state)
                printReport(call.console, report);
        }
        std::fflush(stdout);
    };
    CAIRN_TRY(Tracker(libraryRoot(call), libraryProject())
                  .follow({[&call] { return currentLibrary(call); }, interval, onSync},
                          {.isCancelled = platform::wasInterrupted}));
    return 0;
}

bool waitUntil(const std::function<bool()> &isDone)
{
    for (const QDeadlineTimer deadline(followerPatienceMs); !isDone(); QThread::msleep(20)) {
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

QJsonObject printFollower(const Call &call)
{
    const std::optional<qint64> process = Tracker::followerOf(libraryRoot(call));
    if (!call.has("json")) {
        call.console.line(process ? Tr::tr("The tracker is running, as process %1.").arg(*process)
                                  : Tr::tr("The tracker is not running."));
    }
    return {{"running", process.has_value()},
            {"pid", process ? QJsonValue(*process) : QJsonValue()}};
}

Result<int> endWithFollower(const Call &call)
{
    if (const QJsonObject json = printFollower(call); call.has("json"))
        call.console.json(json);
    return 0;
}

Result<int> runTrackerStart(const Call &call)
{
    const double seconds = call.value("interval").toDouble();
    if (!(seconds >= 0.1 && seconds <= 86'400))
        return Error{ErrorCode::Invalid,
                     Tr::tr("\"%1\" must be from %2 to %3").arg("--interval", "0.1", "86400")};
    CAIRN_TRY(libraryEndpoint(call));
    if (call.has("foreground"))
        return followInForeground(call, std::chrono::milliseconds(qint64(seconds * 1000)));

    const QString root = libraryRoot(call);
    if (Tracker::followerOf(root))
        return endWithFollower(call);
    CAIRN_TRY(FolderList(root).all());
    QStringList arguments{"tracker", "start", "--foreground"};
    for (const QString flag : {"root", "endpoint", "ca-file", "interval"}) {
        if (call.has(flag))
            arguments += "--" + flag + '=' + call.value(flag);
    }
    QProcess follower;
    follower.setProgram(QCoreApplication::applicationFilePath());
    follower.setArguments(arguments);
    follower.setStandardInputFile(QProcess::nullDevice());
    follower.setStandardOutputFile(QProcess::nullDevice());
    follower.setStandardErrorFile(QProcess::nullDevice());
    if (!follower.startDetached()
        || !waitUntil([&root] { return Tracker::followerOf(root).has_value(); }))
        return Error{ErrorCode::Io, Tr::tr("the tracker did not start; --foreground shows why")};
    return endWithFollower(call);
}

Result<int> runTrackerStop(const Call &call)
{
    const QString root = libraryRoot(call);
    if (Tracker::followerOf(root)) {
        CAIRN_TRY(Tracker::stopFollower(root));
        if (!waitUntil([&root] { return !Tracker::followerOf(root); }))
            return Error{ErrorCode::Busy,
                         Tr::tr("the tracker is still submitting, and will stop after that")};
    }
    return endWithFollower(call);
}

} // namespace

Command foldersCommand()
{
    const QList<QCommandLineOption> common{libraryRootOption(), jsonOption()};
    const QList<QCommandLineOption> choices =
        QList<QCommandLineOption>{
            {"name", Tr::tr("What to call the folder; by default, its own name"), "NAME"},
            {"prefix", Tr::tr("Where it stands in the library; by default, local-files/NAME"),
             "PATH"},
            {"exclude", Tr::tr("Leave out what this .gitignore pattern matches; may be repeated"),
             "PATTERN"},
            {"git",
             Tr::tr("The argument is a git repository's address; publish what is committed there")},
            {"ref",
             Tr::tr("With --git: follow this branch or tag, or stay at this commit (40 digits)"),
             "REF"},
            {"path", Tr::tr("With --git: publish only this folder of the repository"), "FOLDER"},
            {"every", Tr::tr("With --git: how often a running tracker fetches"), "SECONDS",
             QString::number(library::GitChoice().interval.count())}}
        + common;
    return withLibraryExits(
        {.name = "folders",
         .summary = Tr::tr("Choose the folders that are published to the library"),
         .subcommands = {{.name = "add",
                          .usage = "<path or address>",
                          .summary = Tr::tr("Track a folder, and show what will be left out"),
                          .minArguments = 1,
                          .maxArguments = 1,
                          .completes = Command::Completes::Files,
                          .options = choices,
                          .run = runFoldersAdd},
                         {.name = "preview",
                          .usage = "<name or path>",
                          .summary =
                              Tr::tr("Show what a folder would publish, and why not the rest"),
                          .minArguments = 1,
                          .maxArguments = 1,
                          .completes = Command::Completes::Files,
                          .options = choices,
                          .run = runFoldersPreview},
                         {.name = "list",
                          .summary = Tr::tr("List the tracked folders and their health"),
                          .options = common,
                          .run = [](const Call &call) { return printFolders(call, {}); }},
                         {.name = "remove",
                          .usage = "<name>",
                          .summary = Tr::tr("Stop publishing a folder"),
                          .minArguments = 1,
                          .maxArguments = 1,
                          .options = common,
                          .run = runFoldersRemove},
                         {.name = "allow",
                          .usage = "<fingerprint>...",
                          .summary = Tr::tr("Let what looks like a secret be published"),
                          .minArguments = 1,
                          .maxArguments = Command::unlimited,
                          .options = {{"undo", Tr::tr("Hold it back again")}},
                          .run = runFoldersAllow}},
         .defaultSubcommand = "list"});
}

Command trackerCommand()
{
    const QList<QCommandLineOption> common{libraryRootOption(), jsonOption()};
    const QList<QCommandLineOption> syncing = libraryOptions() << jsonOption();
    return withLibraryExits(
        {.name = "tracker",
         .summary = Tr::tr("Publish the tracked folders, once or as they change"),
         .subcommands =
             {{.name = "sync",
               .summary = Tr::tr("Publish what has changed, now"),
               .options = syncing,
               .run = runTrackerSync},
              {.name = "start",
               .summary = Tr::tr("Keep publishing changes, in the background"),
               .options =
                   QList<QCommandLineOption>{
                       {"interval", Tr::tr("The pause between two scans"), "SECONDS", "10"},
                       {"foreground", Tr::tr("Stay in this terminal until interrupted")}}
                   + syncing,
               .run = runTrackerStart},
              {.name = "status",
               .summary = Tr::tr("Say whether the tracker runs, and how each folder fares"),
               .options = common,
               .run = [](const Call &call) { return printFolders(call, printFollower(call)); }},
              {.name = "stop",
               .summary = Tr::tr("Stop the tracker"),
               .options = common,
               .run = runTrackerStop}},
         .defaultSubcommand = "status"});
}

} // namespace cairn::cli

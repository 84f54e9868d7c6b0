#include "folderreport.h"
#include "librarycommands.h"

#include "engine/base/platform.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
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

void printReport(const Call &call, const library::SyncReport &report)
{
    Console &console = call.console;
    const TrackedFolder &folder = report.folder;
    console.line(folder.name + ": " + folderHealthLine(folder));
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
            printSkippedSource(call, skipped);
    }
    printGuesses(console, report.preview);
}

Result<int> runTrackerSync(const Call &call)
{
    CAIRN_ASSIGN(const auto target, currentLibrary(call));
    CAIRN_ASSIGN(
        const QList<library::SyncReport> reports,
        Tracker(libraryRoot(call)).sync(*target, call.console.progress(Tr::tr("Scanning"))));
    QJsonArray list;
    for (const library::SyncReport &report : reports) {
        if (call.has("json"))
            list += report.toJson();
        else
            printReport(call, report);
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
                folderHealthLine(report.folder) + QString::number(report.folder.health.skipped);
            if (std::exchange(lastSaid[report.folder.name], state) != state)
                printReport(call, report);
        }
        std::fflush(stdout);
    };
    CAIRN_TRY(Tracker(libraryRoot(call))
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
    if (qIsNaN(seconds) || seconds < 0.1 || seconds > 86'400)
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

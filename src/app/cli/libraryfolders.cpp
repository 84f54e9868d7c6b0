#include "folderreport.h"
#include "librarycommands.h"

#include "engine/base/text.h"
#include "engine/library/tracker/gitsource.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace cairn::cli {
namespace {

using library::FolderList;
using library::TrackedFolder;
using library::Tracker;

Result<library::Preview> previewOf(const Call &call, const TrackedFolder &folder)
{
    return Tracker(libraryRoot(call)).preview(folder, call.console.progress(Tr::tr("Scanning")));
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
        call.console.line("  " + shownSourcePath(file.path));
    for (const library::Skipped &skipped : preview.skipped)
        printSkippedSource(call, skipped);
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

QString outcomeOfUndo(const QString &root, const QString &fingerprint)
{
    if (!library::allowedSecretsOf(root).contains(fingerprint.toLower()))
        return Tr::tr("%1 was not allowed.");
    return Tr::tr(
        "%1 is held back again, from the next sync on. Earlier revisions keep it until “cairn files revisions --prune”.");
}

Result<int> runFoldersAllow(const Call &call)
{
    const QString root = libraryRoot(call);
    if (call.has("root") && !QDir(root).exists())
        return Error{ErrorCode::NotFound,
                     Tr::tr("there is no library at %1").arg(QDir::toNativeSeparators(root))};
    const bool allows = !call.has("undo");
    for (const QString &fingerprint : call.arguments) {
        const QString outcome = allows ? Tr::tr("%1 is allowed, from the next sync on.")
                                       : outcomeOfUndo(root, fingerprint);
        CAIRN_TRY(secrets::Allowed::setBelow(library::choicesFolderOf(root), fingerprint, allows));
        call.console.line(outcome.arg(fingerprint));
    }
    return 0;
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
                          .options = {{"undo", Tr::tr("Hold it back again")}, libraryRootOption()},
                          .run = runFoldersAllow}},
         .defaultSubcommand = "list"});
}

} // namespace cairn::cli

#include "replaycommands.h"

#include "packaccess.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"
#include "engine/replay/reconstructor.h"

namespace cairn::cli {
namespace {

QString whyRootMaps(const RecordedRoot &root)
{
    switch (root.basis) {
    case RecordedRoot::Basis::Location:
        return Tr::tr("a folder of this project");
    case RecordedRoot::Basis::Correction:
        return Tr::tr("your correction");
    case RecordedRoot::Basis::Content:
        break;
    }
    return Tr::tr("%L1 of %Ln line(s) found in the project", nullptr, int(root.linesSeen))
        .arg(root.linesFound);
}

Result<int> listRoots(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const PathMap map,
                 Reconstructor(store).pathMap(call.console.progress(Tr::tr("Reading runs"))));
    if (!call.has("json")) {
        for (const RecordedRoot &root : map.roots()) {
            const QString target =
                !root.isProject ? Tr::tr("not this project") : "./" + singleLine(root.folder);
            call.console.line(
                QString("%1 → %2 (%3)")
                    .arg(singleLine(root.root + '/', 4096), target, whyRootMaps(root)));
        }
        return 0;
    }
    JsonWriter json;
    json.beginObject().key("roots").beginArray();
    for (const RecordedRoot &root : map.roots()) {
        json.beginObject()
            .member("root", root.root)
            .member("is_project", root.isProject)
            .member("folder", root.folder);
        json.member("basis", nameOf(root.basis))
            .member("lines_seen", root.linesSeen)
            .member("lines_found", root.linesFound)
            .endObject();
    }
    call.console.json(json.endArray().endObject().take());
    return 0;
}

/// A subcommand that changes the corrections, and then lists the roots.
Command correctingCommand(
    Command command,
    const std::function<Result<void>(const QString &projectRoot, const QStringList &)> &correct)
{
    command.minArguments = 1;
    command.maxArguments = qMax(1, command.maxArguments);
    command.options = {jsonOption()};
    command.run = [correct](const Call &call) -> Result<int> {
        CAIRN_ASSIGN(const Store store, currentStore(call));
        CAIRN_TRY(correct(store.projectRoot(), call.arguments));
        return listRoots(call);
    };
    return command;
}

} // namespace

Command pathsCommand()
{
    return {
        .name = "paths",
        .summary = Tr::tr("Show and correct how recorded folders map to this project"),
        .subcommands = {{.name = "list",
                         .summary = Tr::tr("List the recorded folders"),
                         .options = {jsonOption()},
                         .run = listRoots},
                        correctingCommand(
                            {.name = "map",
                             .usage = "<recorded> [folder]",
                             .summary = Tr::tr(
                                 "Say that a recorded folder is this project, or a folder of it"),
                             .maxArguments = 2},
                            [](const QString &root, const QStringList &words) {
                                return correctPath(root, words[0], words.value(1));
                            }),
                        correctingCommand(
                            {.name = "exclude",
                             .usage = "<recorded>",
                             .summary = Tr::tr("Say that a recorded folder is not this project")},
                            [](const QString &root, const QStringList &words) {
                                return correctPath(root, words[0], std::nullopt);
                            }),
                        correctingCommand({.name = "reset",
                                           .usage = "<recorded>",
                                           .summary = Tr::tr("Take a correction back")},
                                          [](const QString &root, const QStringList &words) {
                                              return removePathCorrection(root, words[0]);
                                          })},
        .defaultSubcommand = "list"};
}

} // namespace cairn::cli

#include "memorycommands.h"

#include "engine/base/text.h"
#include "engine/handoff/choices.h"

#include <QDir>
#include <QJsonArray>

namespace cairn::cli {
namespace {

using handoff::Choice;

Result<void> chooseArguments(const Call &call, const QString &root, Choice choice)
{
    CAIRN_ASSIGN(const handoff::Choices before, handoff::Choices::load(root));
    QStringList paths;
    for (const QString &typed : call.arguments) {
        paths += QDir(root).relativeFilePath(QDir::current().absoluteFilePath(typed));
        paths.last() = QDir::cleanPath(paths.last());
        if (call.has("remove") && before.at(paths.last()) != choice)
            return Error{ErrorCode::NotFound, Tr::tr("%1 is not on that list").arg(typed)};
        if (!call.has("remove") && !QFileInfo::exists(typed))
            return Error{ErrorCode::NotFound, Tr::tr("there is no file or folder %1").arg(typed)};
    }
    for (const QString &path : std::as_const(paths))
        CAIRN_TRY(handoff::Choices::set(root, path, call.has("remove") ? Choice::None : choice));
    return {};
}

Result<int> runChoice(const Call &call, Choice choice)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    CAIRN_TRY(chooseArguments(call, folder.projectRoot(), choice));
    CAIRN_ASSIGN(const handoff::Choices choices, handoff::Choices::load(folder.projectRoot()));
    const QStringList pinned = choices.paths(Choice::Pinned);
    const QStringList excluded = choices.paths(Choice::Excluded);
    if (call.has("json")) {
        call.console.json(QJsonObject{{"pinned", QJsonArray::fromStringList(pinned)},
                                      {"excluded", QJsonArray::fromStringList(excluded)}});
        return 0;
    }
    for (const QString &path : pinned)
        call.console.line(Tr::tr("pinned    %1").arg(singleLine(path)));
    for (const QString &path : excluded)
        call.console.line(Tr::tr("excluded  %1").arg(singleLine(path)));
    if (pinned.isEmpty() && excluded.isEmpty())
        call.console.line(Tr::tr("Nothing is pinned or excluded."));
    return 0;
}

Command choiceCommand(const QString &name, const QString &summary, Choice choice)
{
    return {
        .name = name,
        .usage = "[path...]",
        .summary = summary,
        .description = Tr::tr("It then lists all that is pinned or excluded in this project."),
        .maxArguments = Command::unlimited,
        .completes = Command::Completes::Files,
        .options = {{"remove", Tr::tr("Take these paths off the list")}, jsonOption()},
        .run = [choice](const Call &call) { return runChoice(call, choice); },
    };
}

} // namespace

Command memoryPinCommand()
{
    return choiceCommand("pin", Tr::tr("Put files or folders in every chat pack"), Choice::Pinned);
}

Command memoryExcludeCommand()
{
    return choiceCommand("exclude", Tr::tr("Keep files or folders out of every chat pack"),
                         Choice::Excluded);
}

} // namespace cairn::cli

#include "folderreport.h"

#include "librarycommands.h"

#include "engine/base/text.h"
#include "engine/library/tracker/gitsource.h"

#include <QDir>
#include <QJsonArray>

namespace cairn::cli {

using library::FolderHealth;
using library::FolderList;
using library::TrackedFolder;

QString shownSourcePath(const QString &path)
{
    return singleLine(path.isEmpty() ? "./" : path, limits::libraryPathBytes);
}

void printSkippedSource(const Call &call, const library::Skipped &skipped)
{
    call.console.line(
        "  " + Tr::tr("skipped %1: %2").arg(shownSourcePath(skipped.path), skipped.description()));
    const QString root =
        call.has("root")
            ? " --root \"" + singleLine(call.value("root"), limits::libraryPathBytes) + '"'
            : QString();
    for (const secrets::Finding &finding : skipped.findings)
        call.console.line(
            "    "
            + Tr::tr("if it is harmless: cairn folders allow %1").arg(finding.fingerprint + root));
}

void printGuesses(Console &console, const library::Preview &preview)
{
    for (const library::Publishable &file : preview.files) {
        for (const secrets::Finding &guess : file.guesses) {
            console.line("  "
                         + Tr::tr("not skipped, so check %1, line %2: %3 (%4)")
                               .arg(shownSourcePath(file.path), QString::number(guess.line),
                                    guess.description(), guess.fingerprint));
        }
    }
}

QString folderHealthLine(const TrackedFolder &folder)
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
        call.console.line(
            QString("%1  %2 → %3")
                .arg(folder.name,
                     shownSourcePath(folder.kind == library::GitChoice::kind
                                         ? library::GitChoice::of(folder).description()
                                         : QDir::toNativeSeparators(folder.location)),
                     folder.prefix));
        if (folder.isRemoved)
            call.console.line("  "
                              + Tr::tr("removed; its files leave the library at the next sync"));
        call.console.line("  " + folderHealthLine(folder));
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

} // namespace cairn::cli

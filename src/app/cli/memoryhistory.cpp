#include "memorycommands.h"

#include "memoryreview.h"

#include "engine/base/text.h"
#include "engine/memory/history.h"
#include "engine/memory/origins.h"

namespace cairn::cli {
namespace {

using memory::HistoryEntry;

QString minuteText(const QDateTime &time)
{
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

QString historyLine(const HistoryEntry &entry)
{
    QString line =
        singleLine(entry.hash.left(8)) + "  " + minuteText(entry.time) + "  " + entry.summary();
    if (entry.isUndone)
        line += "  " + Tr::tr("(undone)");
    if (!entry.origin.isNull())
        line += "  ctx://" + entry.origin.shortHex();
    return line;
}

QJsonArray historyJson(const QList<HistoryEntry> &entries)
{
    QJsonArray json;
    for (const HistoryEntry &entry : entries) {
        QJsonArray items;
        for (const memory::Item &item : entry.items)
            items += memoryItemJson(item);
        json += QJsonObject{{"hash", entry.hash},
                            {"kind", QStringList{"update", "edit", "rollback"}.at(int(entry.kind))},
                            {"time", entry.time.toString(Qt::ISODateWithMs)},
                            {"undone", entry.isUndone},
                            {"can_undo", entry.canUndo},
                            {"forced", entry.forced},
                            {"model", entry.source.model},
                            {"topic", entry.source.topic},
                            {"items", items},
                            {"files", QJsonArray::fromStringList(entry.paths)},
                            {"targets", QJsonArray::fromStringList(entry.targets)},
                            {"pack", entry.origin.isNull() ? QJsonValue() : entry.origin.hex()}};
    }
    return json;
}

Result<int> runMemoryHistory(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    CAIRN_ASSIGN(QList<HistoryEntry> entries, memory::history(folder));
    const QString prefix = call.arguments.value(0);
    entries.removeIf([&prefix](const HistoryEntry &entry) {
        return !entry.hash.startsWith(prefix, Qt::CaseInsensitive);
    });
    if (entries.isEmpty() && !prefix.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("no change starts with “%1”").arg(prefix)};
    if (call.has("json")) {
        call.console.json(QJsonObject{{"changes", historyJson(entries)}});
        return 0;
    }
    if (entries.isEmpty())
        call.console.line(Tr::tr("No change has been made yet."));
    for (const HistoryEntry &entry : std::as_const(entries)) {
        call.console.line(historyLine(entry));
        for (const memory::Item &item : prefix.isEmpty() ? QList<memory::Item>() : entry.items)
            printItem(call.console, "     ", item);
    }
    return 0;
}

/// An id matches whole, and other keys by any part.
bool isOriginSought(const memory::Origin &origin, const QString &words)
{
    using enum memory::Item::Kind;
    if (origin.kind == Decision || origin.kind == Requirement || origin.kind == Supersession)
        return words.isEmpty() || origin.key.compare(words, Qt::CaseInsensitive) == 0;
    return origin.key.normalized(QString::NormalizationForm_C).contains(words, Qt::CaseInsensitive);
}

Result<int> runMemoryOrigin(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    const QString words = call.arguments.join(' ').normalized(QString::NormalizationForm_C);
    QList<memory::Origin> found = memory::Origins::load(folder).all();
    found.removeIf(
        [&words](const memory::Origin &origin) { return !isOriginSought(origin, words); });
    if (found.isEmpty() && !words.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("no origin is recorded for “%1”").arg(words)};

    QJsonArray json;
    for (const memory::Origin &origin : std::as_const(found)) {
        QJsonObject entry{{"kind", memory::nameOf(origin.kind)},
                          {"key", origin.key},
                          {"pack", origin.pack.hex()},
                          {"update", origin.update},
                          {"time", origin.time.toString(Qt::ISODateWithMs)}};
        if (origin.place)
            entry.insert(nameOf(origin.place->part), origin.place->position);
        json += entry;
        if (!call.has("json")) {
            call.console.line(
                "ctx://" + origin.pack.shortHex() + "  " + minuteText(origin.time) + "  "
                + memory::labelOf(origin.kind) + ": " + singleLine(origin.key)
                + (origin.place ? " (" + memory::labelOf(*origin.place) + ')' : QString()));
        }
    }
    if (call.has("json"))
        call.console.json(QJsonObject{{"origins", json}});
    return 0;
}

Result<void> showRollback(const Call &call, const memory::RollbackPlan &plan, const QString &status)
{
    if (call.has("json")) {
        call.console.json(QJsonObject{{"status", status},
                                      {"targets", historyJson(plan.targets)},
                                      {"files", memoryFilesJson(plan.files)},
                                      {"kept_edits", QJsonArray::fromStringList(plan.keptEdits)}});
        return {};
    }
    for (const HistoryEntry &target : plan.targets)
        call.console.line(Tr::tr("Undo %1").arg(historyLine(target)));
    for (const memory::FileChange &file : plan.files)
        call.console.line(
            "  "
            + (file.after ? Tr::tr("restore %1") : Tr::tr("delete %1")).arg(singleLine(file.path)));
    for (const QString &path : plan.keptEdits)
        call.console.line("  " + Tr::tr("keep the later edits in %1").arg(singleLine(path)));
    return call.has("patch") ? printFileDiffs(call.console, plan.files) : Result<void>();
}

Result<memory::RollbackPlan> plannedRollback(const Call &call, const memory::Folder &folder)
{
    const QString hash = call.arguments.value(0);
    Result<memory::RollbackPlan> plan =
        memory::planRollback(folder, hash, call.has("force-cascade"));
    if (plan || !memory::planRollback(folder, hash, true))
        return plan;
    return Error{plan.error().code,
                 Tr::tr("%1; --force-cascade does that").arg(plan.error().message)};
}

Result<int> runMemoryRollback(const Call &call)
{
    const bool isDryRun = call.has("dry-run");
    CAIRN_ASSIGN(const memory::Folder folder,
                 isDryRun ? currentMemory(call) : recoveredMemory(call));
    CAIRN_ASSIGN(const memory::RollbackPlan plan, plannedRollback(call, folder));
    if (isDryRun || !call.has("json"))
        CAIRN_TRY(showRollback(call, plan, "planned"));
    if (isDryRun)
        return 0;
    CAIRN_ASSIGN(const bool confirmed, isConfirmed(call, Tr::tr("Roll back?")));
    if (!confirmed)
        return 0;

    if (const Result<void> undone = memory::rollBack(folder, plan, cancelledByInterrupt()); !undone)
        return failedWrite(call, undone.error());
    if (call.has("json"))
        CAIRN_TRY(showRollback(call, plan, "rolled_back"));
    else
        call.console.line(Tr::tr("Undid %n change(s)", nullptr, int(plan.targets.size())));
    return 0;
}

} // namespace

Command memoryHistoryCommand()
{
    return {.name = "history",
            .usage = "[hash]",
            .summary = Tr::tr("List the changes made to the memory, or show one in full"),
            .maxArguments = 1,
            .options = {jsonOption()},
            .run = runMemoryHistory};
}

Command memoryOriginCommand()
{
    return {.name = "origin",
            .usage = "[id | text]",
            .summary = Tr::tr("Find the chat that a decision, fact or other item came from"),
            .maxArguments = Command::unlimited,
            .options = {jsonOption()},
            .run = runMemoryOrigin};
}

Command memoryRollbackCommand()
{
    return {
        .name = "rollback",
        .usage = "[hash]",
        .summary = Tr::tr("Undo the latest change to the memory, or an earlier one"),
        .description = Tr::tr(
            "Edits made by hand since then are kept. Where that is not possible, nothing is undone."),
        .maxArguments = 1,
        .options = {yesOption(),
                    dryRunOption(),
                    {"force-cascade", Tr::tr("Also undo every later change")},
                    {{"p", "patch"}, Tr::tr("Also show the diff of each file")},
                    jsonOption()},
        .run = runMemoryRollback};
}

} // namespace cairn::cli

#include "history.h"

#include "log/disk.h"
#include "log/ledger.h"
#include "log/operations.h"
#include "log/transaction.h"
#include "log/undo.h"
#include "origins.h"
#include "rewrite.h"

#include "engine/base/text.h"

#include <QSet>

#include <algorithm>

namespace cairn::memory {
namespace {

HistoryEntry historyEntryOf(const Manifest &manifest)
{
    using enum HistoryEntry::Kind;
    HistoryEntry entry{.kind = manifest.isRollback ? Rollback
                               : manifest.isEdit   ? Edit
                                                   : Update,
                       .hash = manifest.hash,
                       .time = manifest.createdAt,
                       .isUndone = manifest.status == LogStatus::RolledBack,
                       .canUndo = manifest.status == LogStatus::Committed && !manifest.isRollback,
                       .forced = manifest.plan["isForced"].toBool(),
                       .source = manifest.source,
                       .items = itemsIn(manifest.operations()),
                       .targets = manifest.targets,
                       .origin = manifest.origin};
    for (const FileChange &file : manifest.files) {
        if (isMemoryFile(file.path) && (!manifest.isOurs || file.before != file.after))
            entry.paths += file.path;
        if (manifest.isOurs && entry.paths.contains(file.path))
            entry.files += file;
    }
    return entry;
}

HistoryEntry historyEntryOf(const LedgerEntry &row)
{
    HistoryEntry entry{.hash = row.hash, .time = row.appliedAt, .forced = row.forced};
    if (!row.task.isEmpty())
        entry.items.append({.kind = Item::Kind::Task, .text = row.task});
    for (const QString &id : row.createdDecisions)
        entry.items.append({.kind = Item::Kind::Decision, .id = id});
    for (const QString &id : row.supersededDecisions)
        entry.items.append({.kind = Item::Kind::Supersession, .id = id});
    return entry;
}

/// The settled transactions, newest first. An interrupted rollback has not happened.
QList<LogEntry> settledLog(const Folder &folder)
{
    QList<LogEntry> settled;
    QStringList notYetUndone;
    const QList<LogEntry> log = readLog(folder);
    for (LogEntry entry : QList<LogEntry>(log.rbegin(), log.rend())) {
        if (entry.isPending()) {
            for (const QString &hash : readManifest(folder, entry.path).valueOr({}).targets)
                notYetUndone += manifestPath(hash);
        }
        if (notYetUndone.contains(entry.path))
            entry.status = LogStatus::Committed;
        if (entry.isSettled())
            settled += entry;
    }
    return settled;
}

/// The undoable transactions from the newest down to the one that `prefix` names.
Result<QList<Manifest>> manifestsDownTo(const Folder &folder, const QString &prefix)
{
    const auto isNamed = [&prefix](const LogEntry &entry) {
        return entry.path.startsWith(logFolder + "/TX-" + prefix, Qt::CaseInsensitive);
    };
    QList<LogEntry> log = settledLog(folder);
    log.removeIf([](const LogEntry &entry) {
        return entry.status != LogStatus::Committed || entry.isRollback;
    });
    const auto target = std::ranges::find_if(log, isNamed);
    if (target == log.end()) {
        return Error{ErrorCode::NotFound,
                     prefix.isEmpty()
                         ? Tr::tr("there is no change to undo")
                         : Tr::tr("no change that can be undone starts with “%1”").arg(prefix)};
    }
    if (!prefix.isEmpty() && std::ranges::count_if(log, isNamed) > 1)
        return Error{ErrorCode::Ambiguous,
                     Tr::tr("more than one change starts with “%1”").arg(prefix)};

    QList<Manifest> manifests;
    for (auto entry = log.begin(); entry <= target; ++entry) {
        CAIRN_ASSIGN(Manifest manifest, readManifest(folder, entry->path));
        manifest.status = LogStatus::Committed;
        manifests += manifest;
    }
    return manifests;
}

Error laterChangesError(const QList<Manifest> &manifests)
{
    QSet<QString> created;
    for (const Item &item : itemsIn(manifests.last().operations())) {
        if (item.kind == Item::Kind::Decision || item.kind == Item::Kind::Requirement)
            created += item.id;
    }
    const QString hash = manifests.last().hash.left(8);
    for (const Manifest &later : manifests.first(manifests.size() - 1)) {
        for (const Item &item : itemsIn(later.operations())) {
            for (const QString &id : item.satisfies + QStringList{item.id, item.by}) {
                if (created.contains(id)) {
                    return {
                        ErrorCode::Conflict,
                        Tr::tr(
                            "the later change %1 builds on %2, so %3 can only be undone together with it")
                            .arg(later.hash.left(8), id, hash)};
                }
            }
        }
    }
    return {ErrorCode::Conflict, Tr::tr("%1 can only be undone together with %n later change(s)",
                                        nullptr, int(manifests.size() - 1))
                                     .arg(hash)};
}

/// Each link as the file that holds it and the id that it names.
QList<std::pair<QString, QString>> linksIn(const Memory &memory)
{
    QList<std::pair<QString, QString>> links;
    for (const Requirement &requirement : memory.requirements) {
        for (const QString &id : requirement.satisfiedBy)
            links.append({requirementsFile, id});
    }
    for (const Decision &decision : memory.decisions) {
        for (const QString &id : decision.satisfies + QStringList{decision.supersededBy})
            links.append({decision.path, id});
    }
    return links;
}

/// Refuses to take away a decision or requirement that a later edit by hand refers to.
Result<void> checkGraph(const Memory &present, const Memory &result, const Manifest &oldest)
{
    if (result.revision == oldest.baseRevision)
        return {};
    Files logged;
    for (const FileChange &file : oldest.files)
        logged.insert(file.path, file.before.value_or(QByteArray()));
    const QList<std::pair<QString, QString>> linksBefore = linksIn(Memory::parse(logged));

    QSet<QString> gone;
    for (const Decision &decision : present.decisions)
        gone += decision.id;
    for (const Requirement &requirement : present.requirements)
        gone += requirement.id;
    for (const Decision &decision : result.decisions)
        gone -= decision.id;
    for (const Requirement &requirement : result.requirements)
        gone -= requirement.id;
    for (const auto &link : linksIn(result)) {
        if (gone.contains(link.second) && !linksBefore.contains(link)) {
            return Error{ErrorCode::Conflict,
                         Tr::tr("%1 refers to %2, which undoing the change would remove")
                             .arg(link.first, link.second)};
        }
    }
    return {};
}

/// `files` of the result holds every file to write, not only the memory files.
Result<RollbackPlan> fullRollback(const Folder &folder, const Memory &memory, const QString &prefix,
                                  bool cascade)
{
    if (memory.blocked)
        return *memory.blocked;
    CAIRN_ASSIGN(const QList<Manifest> manifests, manifestsDownTo(folder, prefix));
    if (manifests.size() > 1 && !cascade)
        return laterChangesError(manifests);

    RollbackPlan plan;
    Undo undo(folder, memory.files);
    for (const Manifest &manifest : manifests) {
        CAIRN_TRY(undo.takeBack(manifest));
        if (const QStringList edited = undo.conflicts() + undo.unexplained(); !edited.isEmpty())
            return handEditError(edited.first());
        plan.targets += historyEntryOf(manifest);
    }
    CAIRN_TRY(checkGraph(memory, Memory::parse(undo.files()), manifests.last()));
    plan.files = undo.changes();
    plan.keptEdits = undo.merged();
    return plan;
}

QList<FileChange> memoryFilesOf(QList<FileChange> files)
{
    files.removeIf([](const FileChange &file) { return !isMemoryFile(file.path); });
    return files;
}

QStringList hashesOf(const RollbackPlan &plan)
{
    QStringList hashes;
    for (const HistoryEntry &target : plan.targets)
        hashes += target.hash;
    return hashes;
}

} // namespace

QString HistoryEntry::summary() const
{
    if (kind == Kind::Rollback)
        return Tr::tr("Undid %n change(s)", nullptr, int(targets.size()));
    if (kind == Kind::Edit)
        return Tr::tr("Edited %1").arg(singleLine(paths.value(0)));

    const auto countOf = [this](Item::Kind wanted) {
        return int(std::ranges::count(items, wanted, &Item::kind));
    };
    QStringList parts;
    const auto add = [&parts](int count, const QString &text) {
        if (count > 0)
            parts += text;
    };
    using enum Item::Kind;
    add(countOf(Decision), Tr::tr("%n decision(s)", nullptr, countOf(Decision)));
    add(countOf(Supersession), Tr::tr("%n superseded", nullptr, countOf(Supersession)));
    add(countOf(Requirement), Tr::tr("%n requirement(s)", nullptr, countOf(Requirement)));
    add(countOf(Completed), Tr::tr("%n completed item(s)", nullptr, countOf(Completed)));
    add(countOf(Fact), Tr::tr("%n fact(s)", nullptr, countOf(Fact)));
    add(countOf(Rejected), Tr::tr("%n rejected hypothesis(es)", nullptr, countOf(Rejected)));
    add(countOf(Term), Tr::tr("%n term(s)", nullptr, countOf(Term)));
    add(countOf(Status), labelOf(Status).toLower());
    add(countOf(Model), labelOf(Model).toLower());
    add(countOf(NextAction), labelOf(NextAction).toLower());

    const auto task = std::ranges::find(items, Task, &Item::kind);
    QStringList halves = {singleLine(task == items.end() ? source.topic : task->text, 80),
                          parts.join(", ")};
    halves.removeAll(QString());
    return halves.isEmpty() ? Tr::tr("No details") : halves.join("; ");
}

Result<QList<HistoryEntry>> history(const Folder &folder)
{
    CAIRN_ASSIGN(const Memory memory, folder.load());
    QList<HistoryEntry> entries;
    QStringList undone;
    QSet<QString> logged;
    for (const LogEntry &entry : settledLog(folder)) {
        Result<Manifest> manifest = readManifest(folder, entry.path);
        if (manifest)
            manifest->status = *entry.status;
        // What recovery took back never was part of the memory.
        if (!manifest
            || (manifest->status == LogStatus::RolledBack && !undone.contains(manifest->hash)))
            continue;
        undone += manifest->targets;
        logged += manifest->hash;
        entries += historyEntryOf(*manifest);
    }

    QHash<QString, ObjectId> packs;
    const Origins origins = Origins::load(folder);
    for (const Origin &origin : origins.all())
        packs.insert(origin.update, origin.pack);
    for (const LedgerEntry &row :
         QList<LedgerEntry>(memory.ledger.rbegin(), memory.ledger.rend())) {
        if (logged.contains(row.hash))
            continue;
        entries += historyEntryOf(row);
        entries.last().origin = packs.value(row.hash);
    }
    std::ranges::stable_sort(entries, std::greater(), &HistoryEntry::time);
    return entries;
}

Result<RollbackPlan> planRollback(const Folder &folder, const QString &hashPrefix, bool cascade)
{
    QString prefix = hashPrefix.trimmed();
    if (prefix.startsWith("TX-", Qt::CaseInsensitive))
        prefix.remove(0, 3);
    CAIRN_ASSIGN(const Memory memory, folder.load());
    CAIRN_ASSIGN(RollbackPlan plan, fullRollback(folder, memory, prefix, cascade));
    plan.files = memoryFilesOf(plan.files);
    return plan;
}

Result<void> rollBack(const Folder &folder, const RollbackPlan &plan, const Progress &progress)
{
    const QStringList hashes = hashesOf(plan);
    CAIRN_ASSIGN(Transaction transaction, Transaction::begin(folder, progress));
    CAIRN_ASSIGN(const RollbackPlan fresh,
                 fullRollback(folder, transaction.memory(), hashes.value(hashes.size() - 1), true));
    if (hashesOf(fresh) != hashes || memoryFilesOf(fresh.files) != plan.files) {
        return Error{
            ErrorCode::Conflict,
            Tr::tr(
                "the memory has changed since the preview, so the rollback would now do something else")};
    }
    const QString name = "rollback-" + hashes.join('-') + '-'
                         + QString::number(transaction.time().toMSecsSinceEpoch());
    const Plan empty{.update = {.hash = ObjectId::of(name.toUtf8())},
                     .revision = transaction.memory().revision};
    return transaction.commit({.hash = empty.update.hash.hex(),
                               .isRollback = true,
                               .targets = hashes,
                               .plan = loggedPlan(empty, false),
                               .files = fresh.files});
}

} // namespace cairn::memory

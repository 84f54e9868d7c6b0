#include "apply.h"

#include "format/document.h"
#include "format/prose.h"
#include "log/disk.h"
#include "log/ledger.h"
#include "log/operations.h"
#include "log/recovery.h"
#include "log/transaction.h"
#include "origins.h"
#include "rewrite.h"

#include "engine/base/files.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"

#include <QJsonArray>

#include <algorithm>

namespace cairn::memory {
namespace {

using IdMoves = QHash<QString, QString>;

/// Where the ids that `earlier` gave out are in `later`, for those that others have taken since.
IdMoves movedIds(const Plan &earlier, const Plan &later)
{
    IdMoves moves;
    for (qsizetype i = 0; i < qMin(earlier.changes.size(), later.changes.size()); ++i) {
        if (earlier.changes[i].item.id != later.changes[i].item.id)
            moves.insert(earlier.changes[i].item.id, later.changes[i].item.id);
    }
    return moves;
}

void followMoves(Item &item, const IdMoves &moves)
{
    item.by = moves.value(item.by.toUpper(), item.by);
    for (QString &id : item.satisfies)
        id = moves.value(id.toUpper(), id);
}

/// A block can name the id that it expects one of its own items to get; that link must follow it.
Result<Plan> planAgain(const Memory &memory, const Plan &earlier)
{
    if (memory.files == earlier.basis.files)
        return planUpdate(memory, earlier.update);
    Update update = earlier.update;
    Update unlinked = update;
    for (Item &item : unlinked.items) {
        item.satisfies.clear();
        item.included &= item.kind != Item::Kind::Supersession;
    }
    CAIRN_ASSIGN(const Plan ids, planUpdate(memory, unlinked));
    const IdMoves moves = movedIds(earlier, ids);

    for (Item &item : update.items)
        followMoves(item, moves);
    return planUpdate(memory, update);
}

bool doesWhatWasReviewed(const Plan &reviewed, const Plan &plan)
{
    const IdMoves moves = movedIds(reviewed, plan);
    const auto isSameChange = [&moves](Change seen, const Change &now) {
        followMoves(seen.item, moves);
        seen.item.id = now.item.id;
        return seen.item == now.item && seen.outcome == now.outcome
               && (!now.isWritten() || seen.previous == now.previous)
               && (now.item.kind != Item::Kind::Supersession || seen.note == now.note);
    };
    return std::ranges::equal(reviewed.changes, plan.changes, isSameChange)
           && std::ranges::equal(reviewed.links, plan.links, {}, &LinkChange::removed,
                                 &LinkChange::removed);
}

QByteArray ledgerEntryFor(const Transaction &transaction, const Plan &plan, bool forced)
{
    const auto idsOf = [&plan](Item::Kind kind) {
        QJsonArray ids;
        for (const Item &item : writtenItems(plan, kind))
            ids += item.id;
        return canonicalJson(ids);
    };
    JsonWriter json;
    json.beginObject().member("hash", plan.update.hash.hex());
    json.member("applied_at", timeText(transaction.time())).member("forced", forced);
    if (!plan.update.baseRevision.isEmpty())
        json.member("base_revision", plan.update.baseRevision);
    json.member("applied_revision", plan.revision);
    if (std::ranges::any_of(plan.update.items, &Item::belongsToState)) {
        const QList<Item> tasks = writtenItems(plan, Item::Kind::Task);
        json.member("task",
                    tasks.isEmpty() ? transaction.memory().state.activeTask : tasks.last().text);
    }
    json.key("created_adrs").raw(idsOf(Item::Kind::Decision));
    json.key("superseded_adrs").raw(idsOf(Item::Kind::Supersession));
    return json.endObject().take();
}

Result<Manifest> manifestFor(const Transaction &transaction, const Plan &plan,
                             const ApplyOptions &options)
{
    const Files &before = transaction.memory().files;
    CAIRN_ASSIGN(Ledger ledger, Ledger::of(before));
    ledger.append(ledgerEntryFor(transaction, plan, options.force));
    Files after = before;
    ledger.storeIn(after);

    Manifest manifest{.hash = plan.update.hash.hex(),
                      .plan = loggedPlan(plan, options.force),
                      .files = plan.files,
                      .origin = options.storeOrigin ? options.storeOrigin(plan) : options.origin};
    if (const QList<Item> items = writtenItems(plan); !manifest.origin.isNull() && !items.isEmpty())
        manifest.files +=
            originRecord(items, manifest.origin, plan.update.hash, transaction.time());
    manifest.files += differences(before, after);
    return manifest;
}

} // namespace

Result<Plan> applyPlan(const Folder &folder, const Plan &plan, const ApplyOptions &options)
{
    CAIRN_ASSIGN(Transaction transaction, Transaction::begin(folder, options.progress, plan.basis));
    CAIRN_ASSIGN(const Plan fresh, planAgain(transaction.memory(), plan));
    if (fresh.isAlreadyApplied)
        return fresh;
    if (fresh.isStale && !options.force)
        return staleError(fresh);
    if (options.wasReviewed && !doesWhatWasReviewed(plan, fresh)) {
        return Error{
            ErrorCode::Conflict,
            Tr::tr(
                "the memory has changed since the review, so the update would now do something else")};
    }
    // A block is recorded even if it brings nothing new, unless a person chose to take none of it.
    const bool isWholeBlock = fresh.update.source.type != u"manual"
                              && std::ranges::all_of(fresh.update.items, &Item::included);
    if (fresh.files.isEmpty() && !isWholeBlock)
        return fresh;
    CAIRN_ASSIGN(const Manifest manifest, manifestFor(transaction, fresh, options));
    CAIRN_TRY(transaction.commit(manifest));
    return fresh;
}

Result<void> checkFile(const QString &path, const QByteArray &bytes)
{
    if (!isMemoryFile(path))
        return Error{ErrorCode::Unsafe, Tr::tr("%1 is not a memory file").arg(path)};
    if (bytes.size() > limits::memoryFileBytes)
        return tooLargeError(path, limits::memoryFileBytes);
    return requireEditable(Memory::parse({{path, bytes}}), path);
}

Result<void> saveFile(const Folder &folder, const FileChange &edit)
{
    CAIRN_TRY(checkFile(edit.path, edit.after.value_or(QByteArray())));
    if (edit.before == edit.after)
        return {};
    CAIRN_ASSIGN(Transaction transaction, Transaction::begin(folder, {}));
    const Plan plan{
        .update = Update::manual({}), .revision = transaction.memory().revision, .files = {edit}};
    CAIRN_ASSIGN(Manifest manifest, manifestFor(transaction, plan, {}));
    manifest.isEdit = true;
    return transaction.commit(manifest);
}

Result<QStringList> recover(const Folder &folder)
{
    const auto needsRecovery = [](const LogEntry &entry) {
        return !entry.status || entry.isPending();
    };
    if (std::ranges::none_of(readLog(folder), needsRecovery))
        return QStringList();
    CAIRN_ASSIGN(const std::unique_ptr<Lock> lock, Lock::acquire(folder));
    removeLeftovers(folder);
    return recoverLog(folder, readLog(folder));
}

} // namespace cairn::memory

#include "health.h"

#include "caches.h"
#include "cleanup.h"
#include "forgetting.h"
#include "restorer.h"

#include "engine/care/sharing/pull.h"
#include "engine/runs/catalog.h"
#include "engine/runs/drafts.h"
#include "engine/runs/pack.h"
#include "engine/store/batch.h"

#include <QFileInfo>
#include <QtConcurrentFilter>

#include <atomic>

namespace cairn {
namespace {

using FaultKind = StoreFault::Kind;

class Checkup
{
public:
    Checkup(const Store &store, const Progress &progress) : m_store(store), m_progress(progress) {}

    Result<void> run()
    {
        CAIRN_ASSIGN(inventory, Inventory::take(m_store, m_progress));
        CAIRN_TRY(hashObjects());
        for (const StoredPack &pack : std::as_const(inventory.packs)) {
            if (pack.isRegistered)
                checkPack(pack);
        }
        for (const ObjectId &id : m_altered - lost)
            add(FaultKind::Leftover, id, {});
        checkDrafts();
        CAIRN_TRY(checkCaches());
        if (isForgettingUnfinished(m_store))
            m_faults.insert({FaultKind::Forgetting, {}},
                            {.kind = FaultKind::Forgetting,
                             .text = Tr::tr("a run was being forgotten, and that was cut short")});
        health.faults = m_faults.values();
        return m_progress.check();
    }

    bool has(FaultKind kind) const
    {
        return std::ranges::count(health.faults, kind, &StoreFault::kind) > 0;
    }

    Inventory inventory;
    StoreHealth health;
    QSet<ObjectId> lost; ///< What packs need and cannot read.

private:
    Result<void> hashObjects()
    {
        for (const StoredObject &object : std::as_const(inventory.objects))
            health.bytes += object.size;
        health.objects = int(inventory.objects.size());
        std::atomic<qint64> done = 0;
        const QList<ObjectId> altered =
            QtConcurrent::blockingFiltered(inventory.objects.keys(), [&](const ObjectId &id) {
                m_progress.advance(++done, health.objects);
                // One that a sweep has removed since is no fault.
                return m_progress.check() && !m_store.isIntact(id)
                       && QFileInfo::exists(m_store.objectPath(id));
            });
        m_altered = {altered.begin(), altered.end()};
        return m_progress.check();
    }

    void checkPack(const StoredPack &pack)
    {
        if (!m_store.hasPack(pack.id))
            return;
        ++health.packs;
        if (pack.damage) {
            lost += pack.id;
            m_faults.insert({FaultKind::Manifest, pack.id.hex()},
                            {FaultKind::Manifest, pack.id.hex(), pack.damage->message, {pack.id}});
            return;
        }
        for (const ObjectId &id : pack.objects) {
            if (m_altered.contains(id) || !inventory.objects.contains(id))
                add(FaultKind::Object, id, pack.id);
        }
        // The source of a pulled pack usually stayed at home.
        const bool mayLackSource = pack.holds.contains(Hold::Pulled);
        for (const ObjectId &id : pack.chunks) {
            if (m_altered.contains(id) || (!mayLackSource && !inventory.objects.contains(id)))
                add(FaultKind::Source, id, pack.id);
        }
    }

    void add(FaultKind kind, const ObjectId &id, const ObjectId &pack)
    {
        StoreFault &fault = m_faults[{kind, id.hex()}];
        if (fault.subject.isEmpty()) {
            const Result<QByteArray> bytes = m_store.read(id);
            fault = {kind, id.hex(), bytes ? QString() : bytes.error().message};
        }
        if (pack.isNull())
            return;
        lost += id;
        if (!fault.packs.endsWith(pack))
            fault.packs += pack;
    }

    void checkDrafts()
    {
        for (const StoredDraft &draft : std::as_const(inventory.drafts)) {
            const Result<OpenRun> open = openDraft(m_store, draft.path);
            if (open)
                continue;
            const QString name = QFileInfo(draft.path).fileName();
            m_faults.insert({FaultKind::Draft, name},
                            {FaultKind::Draft, name, name + ": " + open.error().message});
        }
    }

    Result<void> checkCaches()
    {
        QStringList names = corruptCaches(m_store);
        if (names.isEmpty()) {
            CAIRN_ASSIGN(const bool agrees, catalogAgrees());
            if (!agrees)
                names += "catalog";
        }
        for (const QString &name : std::as_const(names))
            m_faults.insert({FaultKind::Cache, name},
                            {FaultKind::Cache, name, Tr::tr("the cache %1 is damaged").arg(name)});
        return {};
    }

    /// SQLite does not notice a changed byte inside a value.
    Result<bool> catalogAgrees() const
    {
        CAIRN_ASSIGN(Catalog catalog, Catalog::open(m_store));
        CAIRN_ASSIGN(const PackList listed, catalog.list({.withSuperseded = true}, m_progress));
        QHash<ObjectId, const StoredPack *> packs;
        for (const StoredPack &pack : inventory.packs)
            packs.insert(pack.id, &pack);
        return std::ranges::all_of(listed.packs, [&](const PackSummary &summary) {
            const StoredPack *pack = packs.value(summary.pack);
            return !pack || pack->damage
                   || (pack->run == summary.run && pack->created == summary.created
                       && (pack->title == summary.title || !lost.isEmpty()));
        });
    }

    const Store &m_store;
    const Progress &m_progress;
    QSet<ObjectId> m_altered;
    QMap<std::pair<FaultKind, QString>, StoreFault> m_faults;
};

/// What is still hurt after the transcripts were read again.
Result<void> restoreFromRemote(const Store &store, const Checkup &before, const QString &remote,
                               Prompts prompts, const Progress &progress)
{
    QSet<ObjectId> packs;
    for (const StoreFault &fault : before.health.faults) {
        const std::optional<ObjectId> id = ObjectId::fromHex(fault.subject.toLatin1());
        if (id && !store.isIntact(*id))
            packs += QSet<ObjectId>(fault.packs.begin(), fault.packs.end());
    }
    if (remote.isEmpty() || packs.isEmpty())
        return {};
    CAIRN_ASSIGN(const PullReport pulled, pullFrom(store.projectRoot(), remote,
                                                   {.packs = packs.values()}, prompts, progress));
    if (pulled.refused.isEmpty())
        return {};
    return Error{pulled.refused.first().error.code, pulled.refused.first().describe()};
}

/// An altered object is of no use to anyone, but one that a pack names shows what happened to it.
Result<void> removeAlteredLeftovers(const Store &store, const Checkup &before,
                                    const Progress &progress)
{
    if (!before.has(FaultKind::Leftover))
        return {};
    CAIRN_ASSIGN(const std::unique_ptr<QLockFile> lock, lockForSweep(store, progress));
    Removal removal;
    for (const StoreFault &fault : before.health.faults) {
        const std::optional<ObjectId> id = ObjectId::fromHex(fault.subject.toLatin1());
        if (fault.kind == FaultKind::Leftover && id && !store.isIntact(*id))
            removal.objects += *id;
    }
    return carryOut(store, removal);
}

} // namespace

const char *nameOf(StoreFault::Kind kind)
{
    constexpr std::array names = {"manifest", "object", "source",    "leftover",
                                  "draft",    "cache",  "forgetting"};
    return names.at(size_t(kind));
}

QStringList StoreHealth::describe() const
{
    QStringList sentences = {Tr::tr("Packs checked: %L1. Objects: %L2 (%3).")
                                 .arg(packs)
                                 .arg(objects)
                                 .arg(describeBytes(bytes))};
    if (!repaired.isEmpty())
        sentences += Tr::tr("Repaired %n fault(s).", nullptr, int(repaired.size()));
    return sentences << (faults.isEmpty()
                             ? Tr::tr("The store is sound.")
                             : Tr::tr("The store has %n fault(s).", nullptr, int(faults.size())));
}

Result<StoreHealth> checkStore(const Store &store, const Progress &progress)
{
    Checkup checkup(store, progress);
    CAIRN_TRY(checkup.run());
    return checkup.health;
}

Result<StoreHealth> repairStore(const Store &store, const QString &remote, Prompts prompts,
                                const Progress &progress)
{
    Checkup before(store, progress);
    CAIRN_TRY(before.run());
    if (before.health.faults.isEmpty())
        return before.health;

    CAIRN_TRY(restoreFromSources(store, before.inventory, before.lost, progress));
    const Result<void> fetched = restoreFromRemote(store, before, remote, prompts, progress);
    CAIRN_TRY(removeAlteredLeftovers(store, before, progress));
    if (before.has(FaultKind::Forgetting))
        CAIRN_TRY(forget(store, {}, progress));
    // What was worked out while an object could not be read may lack it.
    if (before.has(FaultKind::Cache) || !before.lost.isEmpty())
        CAIRN_TRY(renewCaches(store));

    CAIRN_ASSIGN(StoreHealth health, checkStore(store, progress));
    QSet<QString> remaining;
    for (const StoreFault &fault : std::as_const(health.faults))
        remaining += fault.subject;
    health.repaired = before.health.faults;
    health.repaired.removeIf(
        [&](const StoreFault &fault) { return remaining.contains(fault.subject); });
    if (!fetched)
        health.remoteError = fetched.error();
    return health;
}

} // namespace cairn

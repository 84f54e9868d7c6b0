#include "cleanup.h"

#include "namedpacks.h"

#include "engine/runs/catalog.h"
#include "engine/store/batch.h"

#include <QLocale>

namespace cairn {
namespace {

/// Whether the source of `newer` starts with the whole of `older`'s.
bool continues(const Store &store, const StoredPack &newer, const StoredPack &older)
{
    const qsizetype last = older.chunks.size() - 1;
    if (last < 0 || last >= newer.chunks.size()
        || older.chunks.first(last) != newer.chunks.first(last))
        return false;
    const Result<QByteArray> end = store.read(older.chunks[last]);
    return end && store.read(newer.chunks[last]).valueOr({}).startsWith(*end);
}

class CleanupPlanner
{
public:
    CleanupPlanner(const Store &store, const Progress &progress)
        : m_store(store), m_progress(progress)
    {}

    /// Given `allowed`, no other pack goes.
    Result<Cleanup> plan(const std::optional<QSet<ObjectId>> &allowed)
    {
        CAIRN_ASSIGN(const Inventory inventory, Inventory::take(m_store, m_progress));
        CAIRN_TRY(findNewest(inventory));
        CAIRN_TRY(findNamed(inventory));

        Cleanup cleanup;
        QSet<ObjectId> dropped;
        for (const StoredPack &pack : inventory.packs) {
            CAIRN_TRY(m_progress.check());
            const StoredPack *newest = m_newest.value(pack.run);
            if (!newest || newest->id == pack.id || !pack.origin.isNull())
                continue;
            QList<Hold> holds = pack.holds;
            if (m_named.contains(pack.id) && !holds.contains(m_named[pack.id]))
                holds += m_named[pack.id];
            if (!holds.isEmpty() || !continues(m_store, *newest, pack) || !isWhole(*newest))
                cleanup.kept += KeptPack{pack, holds};
            else if (!allowed || allowed->contains(pack.id))
                dropped += pack.id;
        }
        cleanup.removal = planRemoval(inventory, dropped, Leftovers::Old);
        return cleanup;
    }

private:
    /// The catalog only says which pack is the newest. That nothing is lost is seen in the store.
    Result<void> findNewest(const Inventory &inventory)
    {
        CAIRN_ASSIGN(Catalog catalog, Catalog::open(m_store));
        CAIRN_ASSIGN(const PackList listed, catalog.list({}, m_progress));
        QSet<ObjectId> current;
        for (const PackSummary &summary : listed.packs)
            current += summary.pack;
        for (const StoredPack &pack : inventory.packs) {
            if (current.contains(pack.id) && !pack.run.isEmpty() && pack.origin.isNull())
                m_newest.insert(pack.run, &pack);
        }
        return {};
    }

    Result<void> findNamed(const Inventory &inventory)
    {
        CAIRN_ASSIGN(const auto inProject, packsNamedInProject(m_store, m_progress));
        for (const StoredPack &pack : inventory.packs)
            m_named.insert(pack.origin, Hold::Cited);
        for (const StoredDraft &draft : inventory.drafts) {
            for (const ObjectId &id : draft.named)
                m_named.insert(id, Hold::Cited);
        }
        m_named.insert(inProject);
        return {};
    }

    bool isWhole(const StoredPack &pack)
    {
        if (!m_isWhole.contains(pack.id))
            m_isWhole[pack.id] = std::ranges::all_of(
                pack.everyObject(), [this](const ObjectId &id) { return m_store.isIntact(id); });
        return m_isWhole[pack.id];
    }

    const Store &m_store;
    const Progress &m_progress;
    QHash<QString, const StoredPack *> m_newest;
    QHash<ObjectId, Hold> m_named;
    QHash<ObjectId, bool> m_isWhole;
};

} // namespace

QStringList Cleanup::describe() const
{
    QStringList sentences;
    if (removal.isEmpty())
        sentences += Tr::tr("There is nothing to clean up.");
    else
        sentences += Tr::tr("Superseded packs to drop: %L1. Objects that no pack names: %L2. "
                            "Space to free: %3.")
                         .arg(removal.packs.size())
                         .arg(removal.leftovers)
                         .arg(describeBytes(removal.bytes));
    if (!kept.isEmpty())
        sentences += Tr::tr("%n superseded pack(s) must stay.", nullptr, int(kept.size()));
    if (removal.unreadablePacks > 0)
        sentences += Tr::tr("Objects that no pack names stay until the store is repaired.");
    return sentences;
}

Result<Cleanup> previewCleanup(const Store &store, const Progress &progress)
{
    return CleanupPlanner(store, progress).plan(std::nullopt);
}

Result<Cleanup> cleanUp(const Store &store, const Cleanup &preview, const Progress &progress)
{
    QSet<ObjectId> allowed;
    for (const StoredPack &pack : preview.removal.packs)
        allowed += pack.id;
    CAIRN_ASSIGN(const std::unique_ptr<QLockFile> lock, lockForSweep(store, progress));
    CAIRN_ASSIGN(Cleanup cleanup, CleanupPlanner(store, progress).plan(allowed));
    CAIRN_TRY(carryOut(store, cleanup.removal));
    return cleanup;
}

QString describe(const QList<Hold> &holds)
{
    QStringList words;
    for (const Hold hold : holds) {
        switch (hold) {
        case Hold::Attested:
            words += Tr::tr("attested", "a pack");
            break;
        case Hold::Cited:
            words += Tr::tr("cited", "a pack");
            break;
        case Hold::Pushed:
            words += Tr::tr("pushed", "a pack");
            break;
        case Hold::Pulled:
            words += Tr::tr("pulled", "a pack");
            break;
        }
    }
    return words.isEmpty() ? Tr::tr("the newest pack does not hold all of it") : words.join(", ");
}

QString describeBytes(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace cairn

#include "restorer.h"

#include "engine/runs/pack.h"
#include "engine/store/batch.h"
#include "engine/transcripts/discovery.h"
#include "engine/transcripts/readruns.h"

namespace cairn {
namespace {

/// Empty unless every chunk can be read.
QByteArray joinChunks(const ContentSource &content, const QList<ObjectId> &chunks)
{
    QByteArray bytes;
    for (const ObjectId &id : chunks) {
        const Result<QByteArray> chunk = content.read(id);
        if (!chunk)
            return {};
        bytes += *chunk;
    }
    return bytes;
}

/// The list of chunks, if that part of a damaged manifest has survived.
QList<ObjectId> chunksSpeltIn(const QByteArray &manifest)
{
    const qsizetype start = manifest.indexOf("\"chunks\":[");
    return start < 0 ? QList<ObjectId>()
                     : refsIn(manifest.mid(start, manifest.indexOf(']', start) - start));
}

class Restorer
{
public:
    Restorer(const Store &store, const Inventory &inventory, QSet<ObjectId> wanted,
             const Progress &progress)
        : m_store(store),
          m_inventory(inventory),
          m_progress{.isCancelled = progress.isCancelled},
          m_wanted(std::move(wanted))
    {
        for (const StoredPack &pack : inventory.packs) {
            if (lacksSomething(pack))
                m_hurt.insert(pack.run, &pack);
        }
    }

    Result<void> restore()
    {
        const StoredContent stored(m_store);
        for (const StoredPack &pack : m_inventory.packs) {
            if (pack.damage)
                CAIRN_TRY(readSource(
                    joinChunks(stored, chunksSpeltIn(uncheckedBytes(m_store, pack.id)))));
            else if (m_hurt.contains(pack.run) && !pack.chunks.isEmpty())
                CAIRN_TRY(readSource(joinChunks(stored, pack.chunks)));
        }
        CAIRN_TRY(readUnnamedObjects());
        if (m_wanted.isEmpty())
            return {};
        for (const FoundTranscript &found :
             discoverTranscripts(m_store.projectRoot(), m_progress)) {
            if (!m_wanted.isEmpty())
                CAIRN_TRY(take(readRunsOfFile(found.path, {.all = true}, m_progress)));
        }
        return m_progress.check();
    }

private:
    bool lacksSomething(const StoredPack &pack) const
    {
        return std::ranges::any_of(pack.everyObject(),
                                   [this](const ObjectId &id) { return m_wanted.contains(id); });
    }

    /// A short transcript is one chunk, which outlives its manifest as an object without a name.
    Result<void> readUnnamedObjects()
    {
        const auto isLost = [this](const StoredPack &pack) { return m_wanted.contains(pack.id); };
        if (std::ranges::none_of(m_inventory.packs, isLost))
            return {};
        QHash<ObjectId, StoredObject> unnamed = m_inventory.objects;
        for (const StoredPack &pack : m_inventory.packs) {
            for (const ObjectId &id : pack.damage ? QList<ObjectId>() : pack.everyObject())
                unnamed.remove(id);
        }
        for (const ObjectId &id : unnamed.keys())
            CAIRN_TRY(readSource(m_store.read(id).valueOr({})));
        return {};
    }

    Result<void> readSource(const QByteArray &bytes)
    {
        if (bytes.isEmpty() || m_wanted.isEmpty())
            return {};
        return take(readRunsOfBytes(bytes, {.all = true}, m_progress));
    }

    Result<void> take(const Result<QList<OpenRun>> &runs)
    {
        CAIRN_TRY(m_progress.check());
        for (const OpenRun &open : runs.valueOr({})) {
            if (!open.run->details || isForgotten(m_store, *open.run))
                continue;
            CAIRN_TRY(takeObjects(open));
            CAIRN_TRY(takeManifest(open));
            CAIRN_TRY(takeEarlierPacks(open));
        }
        return {};
    }

    Result<void> takeObjects(const OpenRun &open)
    {
        QList<ObjectId> ids = open.run->objects() + open.run->details->source.chunks;
        ids.removeIf([this](const ObjectId &id) { return !m_wanted.remove(id); });
        if (ids.isEmpty())
            return {};
        CAIRN_ASSIGN(const std::unique_ptr<Batch> batch, Batch::begin(m_store));
        for (const ObjectId &id : std::as_const(ids)) {
            CAIRN_ASSIGN(const QByteArray bytes, open.content->read(id));
            CAIRN_TRY(batch->put(bytes));
        }
        return batch->commit();
    }

    Result<void> takeManifest(const OpenRun &open)
    {
        if (!m_hurt.contains(QString())) // A pack whose manifest is lost has no known run.
            return {};
        CAIRN_ASSIGN(const std::unique_ptr<Batch> batch, Batch::begin(m_store));
        CAIRN_ASSIGN(const ObjectId pack, putManifest(*batch, *open.run, *open.content));
        if (!m_wanted.remove(pack))
            return {};
        // Nobody could say until now which objects it names.
        for (const ObjectId &id : open.run->objects() + open.run->details->source.chunks) {
            CAIRN_ASSIGN(const QByteArray bytes, open.content->read(id));
            CAIRN_TRY(batch->put(bytes));
        }
        return batch->commit();
    }

    /// A transcript that has grown still starts with the source of each earlier pack.
    Result<void> takeEarlierPacks(const OpenRun &open)
    {
        const Source &source = open.run->details->source;
        for (const StoredPack *pack : m_hurt.values(open.run->details->id())) {
            if (pack->sourceSize >= source.size || !lacksSomething(*pack)
                || m_cutFor.contains(pack->id))
                continue;
            const QByteArray start =
                joinChunks(*open.content, source.chunks).left(pack->sourceSize);
            if (ObjectId::of(start) != pack->sourceHash)
                continue;
            m_cutFor += pack->id;
            CAIRN_TRY(readSource(start));
        }
        return {};
    }

    const Store &m_store;
    const Inventory &m_inventory;
    Progress m_progress;
    QSet<ObjectId> m_wanted;
    QMultiHash<QString, const StoredPack *> m_hurt; ///< By run.
    QSet<ObjectId> m_cutFor;
};

} // namespace

Result<void> restoreFromSources(const Store &store, const Inventory &inventory,
                                const QSet<ObjectId> &wanted, const Progress &progress)
{
    return wanted.isEmpty() ? Result<void>()
                            : Restorer(store, inventory, wanted, progress).restore();
}

} // namespace cairn

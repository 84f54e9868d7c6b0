#pragma once

#include "store.h"

#include "engine/base/progress.h"

#include <QLockFile>
#include <QSet>

#include <functional>
#include <memory>

namespace cairn {

/// Adds objects and packs to a store so that a crash at any moment leaves each pack whole or
/// absent.
///
/// Objects wait in a private folder; commit() syncs them all at once, moves them into place and
/// only then registers the packs. A batch belongs to one thread; any number can run side by side.
class Batch
{
public:
    using Write = std::function<Result<void>(QByteArrayView part)>;

    /// Waits for a sweep to end. Also clears away what killed batches left behind.
    static Result<std::unique_ptr<Batch>> begin(const Store &store);
    /// Drops whatever was not committed.
    ~Batch();
    Q_DISABLE_COPY_MOVE(Batch)

    /// Adds an object, unless the store holds it intact; a damaged copy is replaced.
    Result<ObjectId> put(QByteArrayView bytes);
    /// The same for an object too large to hold in memory.
    Result<ObjectId> putInParts(const std::function<Result<void>(const Write &)> &produce);
    /// Marks a manifest that was put, like everything it refers to, for registration.
    void addPack(const ObjectId &manifest);
    /// Takes back the objects put since the last addPack().
    void dropUnfinishedPack();
    Result<void> commit();

    const Store &store() const { return m_store; }
    /// A folder for scratch files, which goes when the batch does.
    const QString &scratchFolder() const { return m_folder; }

private:
    Batch(Store store, const QString &folder);
    bool needs(const ObjectId &id);
    Result<void> stage(const QString &path,
                       const std::function<Result<void>(const Write &)> &produce);
    QString stagedPath(const ObjectId &id) const { return m_folder + '/' + id.hex(); }
    Result<void> publishObjects();
    Result<void> registerPacks();

    Store m_store;
    QString m_folder;
    QLockFile m_lock;
    QSet<ObjectId> m_known;
    QList<ObjectId> m_staged;
    qsizetype m_stagedForPacks = 0;
    QList<ObjectId> m_packs;
};

/// Waits until no batch is open, and keeps new ones waiting while the lock lives. Only its holder
/// may remove objects, since a batch does not write again what it finds in place. Fails with Busy.
Result<std::unique_ptr<QLockFile>> lockForSweep(const Store &store, const Progress &progress = {});

} // namespace cairn

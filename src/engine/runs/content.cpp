#include "content.h"

#include "engine/base/tr.h"

namespace cairn {

Result<QByteArray> StoredContent::read(const ObjectId &id) const
{
    Result<QByteArray> bytes = m_store.read(id);
    // A run names only objects that were stored with it, so one that is gone is damage too.
    if (!bytes && bytes.error().code == ErrorCode::NotFound)
        return Error{ErrorCode::Damaged,
                     Tr::tr("the store is damaged: %1").arg(bytes.error().message)};
    return bytes;
}

Result<QByteArray> MemoryContent::read(const ObjectId &id) const
{
    if (const QReadLocker locker(&m_lock); id.isNull() || m_objects.contains(id))
        return m_objects.value(id);
    if (m_store)
        return StoredContent(*m_store).read(id);
    return Error{ErrorCode::Damaged, Tr::tr("object %1 is missing").arg(id.shortHex())};
}

ObjectId MemoryContent::keep(QByteArrayView bytes)
{
    const ObjectId id = ObjectId::of(bytes);
    if (const QReadLocker locker(&m_lock); m_objects.contains(id))
        return id;
    if (!m_store || !m_store->isIntact(id)) {
        const QWriteLocker locker(&m_lock);
        m_objects.insert(id, bytes.toByteArray());
    }
    return id;
}

void MemoryContent::releaseStored()
{
    QReadLocker reading(&m_lock);
    QList<ObjectId> stored = m_objects.keys();
    reading.unlock();
    stored.removeIf([this](const ObjectId &id) { return !m_store || !m_store->isIntact(id); });

    const QWriteLocker writing(&m_lock);
    for (const ObjectId &id : std::as_const(stored))
        m_objects.remove(id);
}

} // namespace cairn

#include "importsink.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"

#include <QDataStream>

namespace cairn {

ImportSink::ImportSink(std::shared_ptr<Batch> batch, Store store)
    : m_batch(std::move(batch)),
      m_stored(std::move(store)),
      m_parking(m_batch->scratchFolder() + "/parameters")
{}

ObjectId ImportSink::keep(QByteArrayView bytes)
{
    const Result<ObjectId> id = m_status ? m_batch->put(bytes) : m_status.error();
    if (!id)
        m_status = id.error();
    return id.valueOr({});
}

void ImportSink::keepParameters(Step &step, const QByteArray &json)
{
    constexpr qint64 heldBudget = 16 * limits::MiB;
    if (m_heldBytes + json.size() <= heldBudget) {
        m_heldBytes += json.size();
        step.parameters = QByteArray(json.constData(), json.size()); // Without spare capacity.
        step.parkedAt = -1;
        return;
    }
    QDataStream parking(&m_parking);
    const bool isReady = m_parking.isOpen() || m_parking.open();
    if (!isReady || (m_parking.pos() != m_parkedBytes && !m_parking.seek(m_parkedBytes))
        || (parking << json).status() != QDataStream::Ok) {
        m_status = writeError(m_batch->scratchFolder(), m_parking.errorString());
        return;
    }
    step.parameters.clear();
    step.parkedAt = std::exchange(m_parkedBytes, m_parking.pos());
}

Result<QByteArray> ImportSink::parameters(const Step &step) const
{
    if (step.parkedAt < 0)
        return step.parameters;
    const QMutexLocker locker(&m_parkingLock);
    QDataStream parking(&m_parking);
    QByteArray json;
    if (!m_parking.seek(step.parkedAt) || (parking >> json).status() != QDataStream::Ok)
        return readError(m_batch->scratchFolder(), m_parking.errorString());
    return json;
}

} // namespace cairn

#pragma once

#include "engine/runs/content.h"
#include "engine/store/batch.h"

#include <QMutex>
#include <QTemporaryFile>

namespace cairn {

/// Takes the texts of one run straight into a batch. Tool inputs belong in the manifest, which is
/// written last, so once they outgrow a budget they wait in a scratch file instead of in memory.
/// As a source, it reads texts only after the batch is committed.
class ImportSink final : public ContentSink, public ContentSource
{
public:
    ImportSink(std::shared_ptr<Batch> batch, Store store);

    ObjectId keep(QByteArrayView bytes) override;
    void keepParameters(Step &step, const QByteArray &json) override;
    Result<void> status() const override { return m_status; }

    Result<QByteArray> read(const ObjectId &id) const override { return m_stored.read(id); }
    Result<QByteArray> parameters(const Step &step) const override;

private:
    std::shared_ptr<Batch> m_batch;
    StoredContent m_stored;
    Result<void> m_status;
    qint64 m_heldBytes = 0;
    qint64 m_parkedBytes = 0;
    mutable QMutex m_parkingLock;
    mutable QTemporaryFile m_parking;
};

} // namespace cairn

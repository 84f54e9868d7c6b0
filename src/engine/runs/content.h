#pragma once

#include "run.h"

#include "engine/store/store.h"

#include <QHash>
#include <QReadWriteLock>

#include <memory>

namespace cairn {

/// Where the texts of a Run are read from. Reading may touch the disk, and is safe on any thread.
class ContentSource
{
public:
    virtual ~ContentSource() = default;

    /// The null id is the empty text. Fails with Damaged if the object is altered or gone.
    virtual Result<QByteArray> read(const ObjectId &id) const = 0;
    /// Step::parameters, except during an import, which may have parked them on disk.
    virtual Result<QByteArray> parameters(const Step &step) const { return step.parameters; }
};

/// Where a reader puts the texts of the Run that it builds, so that it need not hold them.
class ContentSink
{
public:
    virtual ~ContentSink() = default;

    /// A failure sticks, and shows in status().
    virtual ObjectId keep(QByteArrayView bytes) = 0;
    /// Gives `step` these parameters, which are canonical JSON.
    virtual void keepParameters(Step &step, const QByteArray &json) { step.parameters = json; }
    virtual Result<void> status() const { return {}; }
};

class StoredContent final : public ContentSource
{
public:
    explicit StoredContent(Store store) : m_store(std::move(store)) {}

    Result<QByteArray> read(const ObjectId &id) const override;

private:
    Store m_store;
};

/// Texts that are not packed yet. One thread may add while others read.
/// Given a store, it holds only what the store lacks, and reads the rest from there.
class MemoryContent final : public ContentSource, public ContentSink
{
public:
    explicit MemoryContent(std::optional<Store> store = {}) : m_store(std::move(store)) {}
    explicit MemoryContent(QHash<ObjectId, QByteArray> texts, std::optional<Store> store = {})
        : m_store(std::move(store)), m_objects(std::move(texts))
    {}

    Result<QByteArray> read(const ObjectId &id) const override;
    ObjectId keep(QByteArrayView bytes) override;
    /// Lets go of what has reached the store.
    void releaseStored();

private:
    std::optional<Store> m_store;
    mutable QReadWriteLock m_lock;
    QHash<ObjectId, QByteArray> m_objects;
};

/// A run with the way to its texts: what pages and commands work on. Cheap to copy.
struct OpenRun
{
    ObjectId pack; ///< Null while the run is followed from memory.
    std::shared_ptr<const Run> run;
    std::shared_ptr<const ContentSource> content;
};

} // namespace cairn

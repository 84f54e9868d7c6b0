#pragma once

#include "sharinglimits.h"

#include "engine/base/progress.h"
#include "engine/store/store.h"

namespace cairn {

struct PullOptions
{
    /// None stands for all that the store lacks. A named pack that is here already is checked, and
    /// its damaged or missing objects are replaced.
    QList<ObjectId> packs;
    /// More packs, by the start of their hashes.
    QStringList prefixes;
    qint64 maxPackBytes = limits::pulledPackBytes;
};

struct RefusedPack
{
    QString name; ///< Its hash or, if it has none, whatever it was called. Untrusted.
    Error error;

    /// A translated clause, which may quote untrusted text.
    QString describe() const;
};

struct PullReport
{
    QList<ObjectId> added;
    QList<ObjectId> completed; ///< They were here, and gained their source or sound objects.
    QList<ObjectId> forgotten; ///< Left out, since the user has forgotten their runs.
    QList<RefusedPack> refused;
    int unchanged = 0;

    /// A few translated sentences.
    QString summary() const;
};

/// Packs on offer, from a remote or in a bundle. Nothing that it says is trusted.
class Supply
{
public:
    virtual ~Supply() = default;

    virtual QList<ObjectId> packs() const = 0;
    /// Entries that stand where packs do, but are not named as one.
    virtual QStringList misnamed() const = 0;
    /// The chunks of the pack's source that are on offer.
    virtual QList<ObjectId> chunksOf(const ObjectId &pack) = 0;
    /// Makes the first of these packs ready to be read, as many as is handy. Returns how many.
    virtual Result<qsizetype> prepare(const Store &store, const QList<ObjectId> &packs) = 0;
    /// Fails with NotFound, or with TooLarge before unpacking anything.
    virtual Result<QByteArray> read(const ObjectId &pack, const ObjectId &object,
                                    qint64 maxBytes) = 0;
};

/// Registers each wanted pack whose manifest and objects all match their hashes, and stores nothing
/// of any other. Packs are committed in groups, so taking in again resumes.
Result<PullReport> takeIn(const Store &store, Supply &supply, const PullOptions &options,
                          const Progress &progress);

} // namespace cairn

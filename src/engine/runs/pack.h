#pragma once

#include "content.h"

namespace cairn {

class Batch;

/// Reads a pack's manifest, checking its hash. Fails with NotFound or Damaged.
Result<OpenRun> openPack(const Store &store, const ObjectId &pack);

/// Checks every object that the run refers to, its source apart. Fails with Damaged.
Result<void> checkObjects(const Store &store, const Run &run);
/// The same for the transcript that was kept with it.
Result<void> checkSource(const Store &store, const Run &run);
/// Whether the pack has a `cairn` key that this version cannot read, and so opened without it.
bool hasUnreadDetails(const Store &store, const OpenRun &open);

/// Whether the user has forgotten this run, or the run whose sub-agent it is.
bool isForgotten(const Store &store, const Run &run);
/// Fails with Conflict if the run, or the pack when it is known, was forgotten. Whatever registers
/// a pack asks this while its batch is open.
Result<void> refuseForgotten(const Store &store, const Run &run, const ObjectId &pack = {});

/// Puts the manifest of a run whose objects are in the batch or the store, and marks it as a pack.
/// Fails with Conflict if the run was forgotten.
Result<ObjectId> putManifest(Batch &batch, const Run &run, const ContentSource &content);

struct PackedLog
{
    ObjectId pack;
    QStringList warnings; ///< What reading the log changed or left out.
};

/// Stores an execution log as `ctx pack` would at the time `created`.
Result<PackedLog> packLog(const Store &store, const QString &logFile, const Timestamp &created);

/// Stores a run with all its objects and its source, durably.
Result<ObjectId> storeRun(const Store &store, const Run &run, const ContentSource &content);

} // namespace cairn

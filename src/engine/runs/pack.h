#pragma once

#include "content.h"

namespace cairn {

class Batch;

/// Reads a pack's manifest, checking its hash. Fails with NotFound or Damaged.
Result<OpenRun> openPack(const Store &store, const ObjectId &pack);

/// Checks every object that the run refers to, its source apart. Fails with Damaged.
Result<void> checkObjects(const Store &store, const Run &run);

/// Puts the manifest of a run whose objects are in the batch or the store, and marks it as a pack.
Result<ObjectId> putManifest(Batch &batch, const Run &run, const ContentSource &content);

/// Stores a run with all its objects and its source, durably.
Result<ObjectId> storeRun(const Store &store, const Run &run, const ContentSource &content);

} // namespace cairn

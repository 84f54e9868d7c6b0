#pragma once

#include "engine/base/progress.h"
#include "engine/store/holds.h"

namespace cairn {

/// The packs that the project's own files name: sidecars, in the working tree and at the tip of
/// every branch, and the memory's origins. Such a file may have been written on another machine or
/// by ctx, and so have left no hold here.
Result<QHash<ObjectId, Hold>> packsNamedInProject(const Store &store, const Progress &progress);

} // namespace cairn

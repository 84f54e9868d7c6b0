#pragma once

#include "inventory.h"

namespace cairn {

/// Makes lost objects again by reading transcripts: the sources that the store keeps, and then the
/// project's transcripts where its agents keep them. Only bytes that have a wanted hash are stored,
/// so what cannot be made again is simply left.
Result<void> restoreFromSources(const Store &store, const Inventory &inventory,
                                const QSet<ObjectId> &wanted, const Progress &progress);

} // namespace cairn

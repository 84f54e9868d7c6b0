#pragma once

#include "turns.h"

#include "engine/memory/memory.h"
#include "engine/memory/update.h"

namespace cairn::memory {

struct Found
{
    QList<Item> items; ///< In the order of the run, each with its evidence.
    QList<Notice> notices;
};

/// What a run marks for the memory in so many words: anchors, directives, comments in its code, and
/// update blocks that have not been applied. What a tool returned is never taken, as anyone may
/// have written it.
Result<Found> findMarked(const OpenRun &open, const Memory &memory, const Progress &progress);

} // namespace cairn::memory

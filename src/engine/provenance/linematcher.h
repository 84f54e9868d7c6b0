#pragma once

#include "additions.h"

#include "engine/git/lineage.h"

namespace cairn {

/// For each line of a file, the position of the addition that introduced it, or FileBlame::unknown.
///
/// One added copy credits at most one line, and none that was committed before it was added.
/// Lines are told apart by their neighbours; of additions that fit equally, the latest wins,
/// but one from before the commit was first made outranks any after that.
QList<int> matchLines(const QList<LineKey> &lines, const QList<LineTimes> &commitTimes,
                      const QList<Addition> &additions);

} // namespace cairn

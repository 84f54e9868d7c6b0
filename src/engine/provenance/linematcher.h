#pragma once

#include "additions.h"

namespace cairn {

/// For each line of a file, the position of the addition that introduced it, or FileBlame::unknown.
///
/// One added copy credits at most one line, and none that was committed before it was added.
/// Lines are told apart by their neighbours; of additions that fit equally, the latest wins.
QList<int> matchLines(const QList<LineKey> &lines, const QList<qint64> &commitTimes,
                      const QList<Addition> &additions);

} // namespace cairn

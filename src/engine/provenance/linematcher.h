#pragma once

#include "additions.h"

#include "engine/git/lineage.h"

namespace cairn {

struct LineMatch
{
    int addition = FileBlame::unknown; ///< Its position.
    int number = 0;                    ///< The PlacedLine::number that it took from there.
    bool isReformatted = false;
};

/// Positions in `additions`: sure ones, latest first; then those that may only have repeated a
/// line, earliest first.
QList<int> byPreference(const QList<Addition> &additions);

/// Whether an addition came early enough for a commit that was made at `unixSeconds`.
bool isInTime(const Addition &addition, qint64 unixSeconds);

/// For each line of a file, the addition that introduced it.
///
/// One added copy credits at most one line, and none that was committed before it was added.
/// Lines are told apart by their neighbours; of additions that fit equally, the latest wins,
/// but one from before the commit was first made outranks any after that.
QList<LineMatch> matchLines(const QList<LineKey> &lines, const QList<LineTimes> &commitTimes,
                            const QList<Addition> &additions);

} // namespace cairn

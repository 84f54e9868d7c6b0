#pragma once

#include "history.h"

#include <limits>

namespace cairn {

/// The commit time of a line that is in no commit yet.
constexpr qint64 uncommitted = std::numeric_limits<qint64>::max();

/// When the commit that brought a line was made, and when it was first made, before any amend or
/// rebase.
struct LineTimes
{
    qint64 committed = uncommitted;
    qint64 authored = uncommitted;
};

/// The paths that `path` was renamed from, directly or not, on any branch.
QStringList formerPaths(const GitObjects &objects, const GitHistory &history, const QString &path);

/// For each line of `text`, which stands at `path` in the working tree, when the commit that
/// brought it was made, as `git blame -w` would say. The search stops at `notBefore`: an older line
/// gets some time before that.
Result<QList<LineTimes>> lineCommitTimes(const GitObjects &objects, const GitHistory &history,
                                         const QString &path, const QByteArray &text,
                                         qint64 notBefore);

} // namespace cairn

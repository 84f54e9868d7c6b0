#pragma once

#include "engine/base/result.h"

#include <QByteArrayView>
#include <QList>

namespace cairn {

/// Lines of one text that gave way to lines of another. Lines count from 0; a count may be 0.
struct ChangedLines
{
    int oldStart = 0;
    int oldCount = 0;
    int newStart = 0;
    int newCount = 0;
};

enum class WhiteSpace { Counts, Ignored };

/// Where two texts differ, in order, without copying their lines.
Result<QList<ChangedLines>> changedLines(QByteArrayView before, QByteArrayView after,
                                         WhiteSpace whiteSpace);

} // namespace cairn

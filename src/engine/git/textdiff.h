#pragma once

#include "engine/base/result.h"

#include <QByteArray>
#include <QList>

namespace cairn {

struct DiffLine
{
    enum class Kind { Context, Added, Removed };

    Kind kind = Kind::Context;
    int oldNumber = 0; ///< From 1; 0 if the line is not on that side, or its place is unknown.
    int newNumber = 0;
    QString text;               ///< Without its line feed.
    bool lacksLineFeed = false; ///< It ends a text that has no final line feed.
};

struct DiffHunk
{
    int oldStart = 0; ///< Both starts are 0 if the place of the hunk is unknown.
    int newStart = 0;
    QList<DiffLine> lines;
};

using TextDiff = QList<DiffHunk>;

/// Compares line by line. Equal texts give no hunks.
Result<TextDiff> diffTexts(QByteArrayView before, QByteArrayView after, int contextLines = 3);

/// The hunks as a unified diff, without file headers.
QString unifiedDiff(const TextDiff &diff);

} // namespace cairn

#pragma once

#include <QMap>
#include <QSet>
#include <QString>

namespace cairn::handoff {

/// What a chat pack holds of one file.
struct PackedFile
{
    enum class Extent {
        Whole,
        Part,
        Outline, ///< Signatures only.
        Known,   ///< Nothing, since the chat has it from an earlier pack.
    };

    QString path;
    Extent extent = Extent::Part;
    QList<std::pair<int, int>> ranges; ///< First and last lines, from 1.
    QString reason;                    ///< Translated.
    qint64 tokens = 0;
    int line = 0; ///< Where it starts in the pack, from 1; 0 if it is not there.

    /// "Whole file", "Lines 10–42, 80–95".
    QString extentText() const;
};

/// What a chat has been shown of one file.
struct SeenFile
{
    QString blob; ///< Of the file at that time.
    QSet<quint64> contentIds;
    QSet<quint64> passedOver; ///< Its other blocks at that time, which tells them from later edits.
};

using SeenFiles = QMap<QString, SeenFile>;

} // namespace cairn::handoff

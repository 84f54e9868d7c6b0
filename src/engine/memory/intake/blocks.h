#pragma once

#include "engine/memory/update.h"

namespace cairn::memory {

/// Lines of a reply that may be an update.
struct Block
{
    int firstLine = 1; ///< In the reply.
    QStringList lines; ///< Without the indentation that they share.
    bool isCutOff = false;
    QList<Notice> notices;
};

/// The fenced blocks, or failing those, the unfenced ones.
QList<Block> findBlocks(const QStringList &lines);

/// The number of blank characters that start the line.
qsizetype marginOf(QStringView line);

} // namespace cairn::memory

#pragma once

#include "engine/base/progress.h"
#include "model/common/link.h"

namespace cairn {

/// One thing that the command palette can do, or go to. Its texts are safe to show.
struct PaletteEntry
{
    /// Among equally good matches, the earlier kind comes first.
    enum class Kind : quint8 { Page, Command, Project, Memory, Run, File };

    Kind kind = Kind::Command;
    QString title;
    QString detail;
    QString keys; ///< Its shortcut, as people read it.
    Link link;
    int command = -1; ///< Where there is no link: a number that its owner knows it by.
};

using PaletteEntries = QList<PaletteEntry>;

/// The best `limit` entries that have every word of `query`, whatever its case and accents. A pack
/// is also found by the start of its hash, and "path:12" leads to that line of a file.
PaletteEntries bestMatches(const QList<PaletteEntries> &groups, const QString &query,
                           qsizetype limit, const Progress &progress = {});

} // namespace cairn

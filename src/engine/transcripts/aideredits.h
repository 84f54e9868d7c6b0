#pragma once

#include "engine/runs/filechange.h"

namespace cairn {

/// What one reply asked Aider to do to one file.
struct AiderEdit
{
    QList<FileChange::Replacement> blocks; ///< SEARCH and REPLACE; an empty SEARCH appends.
    QList<FileChange::Hunk> hunks;         ///< From a unified diff.
    std::optional<QString> wholeText;
};

/// By the file's name as the reply spells it. `editFormat` is Aider's: "diff", "whole", "udiff"…
QMap<QString, AiderEdit> editsInAiderReply(const QStringList &lines, const QString &editFormat);

} // namespace cairn

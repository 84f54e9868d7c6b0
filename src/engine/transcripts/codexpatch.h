#pragma once

#include "engine/runs/filechange.h"

#include <QJsonObject>

namespace cairn {

/// What a patch does to one file.
struct PatchedFile
{
    /// An added file is a Replace, since adding overwrites without a word.
    FileEffect::Kind kind = FileEffect::Kind::Edit;
    QString path;
    QString movedTo;
    std::optional<QString> wholeText; ///< Of the file that is added or deleted.
    QList<FileChange::Hunk> hunks;
};

/// The sections between each "*** Begin Patch" and "*** End Patch" in `text`.
QList<PatchedFile> parseCodexPatch(QStringView text);

/// The patches that stand as string literals in a code-mode script.
QList<PatchedFile> patchesInScript(const QString &script);

/// The `changes` of an applied patch, whose hunks have line numbers.
QList<PatchedFile> parsePatchChanges(const QJsonObject &changes);

} // namespace cairn

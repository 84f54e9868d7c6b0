#pragma once

#include <QStringList>

/// Guesses from a dropped path's name alone, since a drag must not wait for the disk.
namespace cairn::dropkinds {

inline bool isSidecar(const QString &path)
{
    return path.endsWith(".ctx.json");
}

inline bool mayBeTranscript(const QString &path)
{
    static const QStringList suffixes = {"jsonl", "json", "zip", "zst"};
    return path.endsWith(".aider.chat.history.md")
           || (!isSidecar(path) && suffixes.contains(path.section('.', -1), Qt::CaseInsensitive));
}

/// A sidecar, or what seems to be one of the project's own files: better inspected than imported.
inline bool isForInspection(const QString &path, const QString &projectRoot)
{
    const bool hasSuffix = path.section('/', -1).lastIndexOf('.') > 0;
    return isSidecar(path)
           || (path.startsWith(projectRoot + '/') && hasSuffix && !mayBeTranscript(path));
}

} // namespace cairn::dropkinds

#pragma once

#include "engine/base/result.h"

namespace cairn {

/// `path` relative to the project, with "/" between names and empty for the root itself; nothing if
/// it lies outside. Links above the root are seen through, and links below it are left as named.
std::optional<QString> pathInProject(const QString &projectRoot, const QString &path);

/// Fails with Unsafe if a folder between the root and this project path is a link.
Result<void> refuseLinkedFolders(const QString &projectRoot, const QString &path);

/// readFile(), but a link, pipe or device fails with Unsafe: a project may have put it there.
Result<QByteArray> readPlainFile(const QString &path, qint64 maxBytes);

} // namespace cairn

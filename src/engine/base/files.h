#pragma once

#include "engine/base/result.h"

#include <QByteArray>
#include <QFileDevice>

namespace cairn {

/// The whole file. Fails with NotFound, TooLarge or Io.
Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

/// Replaces the file in one durable step: a crash leaves the old bytes or the new ones.
Result<void> writeFile(const QString &path, QByteArrayView bytes);

/// For an unbuffered file. After a short write Qt names no cause, so this tries the rest to get
/// one.
bool writeAll(QFileDevice &file, QByteArrayView bytes);

/// Creates the folder and its parents, for the owner alone, unless it exists.
Result<void> makePrivateFolder(const QString &path);

/// Fails with Unsafe if `path` is a symbolic link.
Result<void> refuseLink(const QString &path);

Error readError(const QString &path, const QString &cause);
Error writeError(const QString &path, const QString &cause);
Error tooLargeError(const QString &path, qint64 maxBytes);

} // namespace cairn

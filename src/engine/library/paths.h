#pragma once

#include "engine/base/result.h"

#include <QByteArray>

/// The rules for the library's paths and texts.
namespace cairn::library {

/// Relative, with "/" between segments, none of them empty, "." or "..". Fails with Invalid or
/// TooLarge.
Result<void> checkPath(const QString &path);

/// Whether `path` is `prefix` or lies below it, by whole segments. The empty prefix covers all.
template <typename Text>
bool covers(const Text &prefix, const Text &path)
{
    return prefix.isEmpty()
           || (path.startsWith(prefix)
               && (path.size() == prefix.size() || path[prefix.size()] == '/'));
}

/// The text as it is stored and hashed: CRLF and CR become LF, and nothing else changes.
QByteArray withLineFeeds(QByteArray text);
/// A final line feed starts no new line.
qint64 countLines(QByteArrayView text);

} // namespace cairn::library

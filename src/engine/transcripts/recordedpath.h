#pragma once

#include <QString>

namespace cairn {

/// One spelling for a path that an agent recorded on any system, the same wherever we run: joined
/// to `cwd` if it is relative, without "." and "..", and, for Windows, with forward slashes and a
/// capital drive letter.
QString recordedPath(const QString &path, const QString &cwd = {});

/// "windows", "darwin" or "linux" if a recordedPath() shows which; otherwise empty.
QString systemOfPath(const QString &path);

} // namespace cairn

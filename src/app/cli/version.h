#pragma once

#include <QString>

namespace cairn::cli {

/// "<program> version <v> (commit: <c>, built: <d>)", which is ctx's shape.
QString versionLine(const QString &program);
QString versionNumber();

} // namespace cairn::cli

#pragma once

#include <QStringList>

namespace cairn {

/// The top of the working tree that holds `folder`; empty outside git.
QString gitTopLevel(const QString &folder);

/// Every working tree of the repository that holds `folder`, the main one first; none outside git.
QStringList gitWorktrees(const QString &folder);

} // namespace cairn

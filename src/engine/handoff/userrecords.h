#pragma once

#include "engine/base/result.h"

#include <QJsonObject>

/// What is remembered about one project's chat packs. It is in the user's own folders, so that a
/// project cannot choose what leaves it.
namespace cairn::handoff {

/// `projectRoot` is the folder that holds the memory.
QString recordPath(const QString &projectRoot, const QString &name);

/// Empty if there is none. Fails with Damaged, or with Unsupported if a newer Cairn wrote it.
Result<QJsonObject> readRecord(const QString &projectRoot, const QString &name);
Result<void> writeRecord(const QString &projectRoot, const QString &name, QJsonObject record);

} // namespace cairn::handoff

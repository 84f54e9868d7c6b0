#pragma once

#include "engine/base/progress.h"

#include <QStringList>

namespace cairn {

/// The files under `root` that git tracks or would track, relative and sorted. Without git, those
/// that are neither hidden nor named by a `.gitignore`. It follows no link and enters no other
/// repository. Fails only with Cancelled.
Result<QStringList> listWorkingFiles(const QString &root, const Progress &progress = {});

} // namespace cairn

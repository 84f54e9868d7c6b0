#pragma once

#include "memory.h"

#include <QDir>

namespace cairn::memory {

/// The files of a new memory for the project in `root`, in the current language.
Result<Files> starterFiles(const QDir &root);

} // namespace cairn::memory

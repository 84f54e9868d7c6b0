#pragma once

#include "memory.h"

#include <QDir>

namespace cairn::memory {

/// The files of a new memory for the project in `root`, in the current language.
Result<Files> starterFiles(const QDir &root);

/// Whether the project's file still holds nothing but headings and placeholders.
bool isUndescribed(const Memory &memory);

} // namespace cairn::memory

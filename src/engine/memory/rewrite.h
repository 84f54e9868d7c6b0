#pragma once

#include "plan.h"

namespace cairn::memory {

/// Fails if the file is there but cannot be read or parsed.
Result<void> requireEditable(const Memory &memory, const QString &path);

/// The items that a plan writes, or those of one kind.
QList<Item> writtenItems(const Plan &plan, std::optional<Item::Kind> kind = {});

/// Each file that the plan's changes and links concern, edited in place.
Result<QList<FileChange>> rewrittenFiles(const Memory &memory, const Plan &plan);

std::optional<QByteArray> bytesAt(const Files &files, const QString &path);

} // namespace cairn::memory

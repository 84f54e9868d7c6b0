#pragma once

#include "folder.h"

#include <QJsonObject>

namespace cairn::memory {

/// How many active requirements name a decision that satisfies them, from 0 to 100.
int satisfactionPercentage(const Memory &memory);

/// The memory, its lock and the git working tree in figures, in the shape of `pactx status --json`.
QJsonObject statusReport(const Folder &folder, const Memory &memory);

} // namespace cairn::memory

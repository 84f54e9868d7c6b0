#pragma once

#include "engine/base/limits.h"

namespace cairn::limits {

/// What one process may allocate. Address space is not limited, since runtimes reserve far more.
constexpr qint64 sandboxProcessBytes = 8 * GiB;
constexpr qint64 sandboxTemporaryBytes = 2 * GiB;
constexpr int sandboxProcesses = 4096; ///< Threads count too.

} // namespace cairn::limits

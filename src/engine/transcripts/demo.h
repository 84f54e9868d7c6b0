#pragma once

#include "engine/base/result.h"

namespace cairn {

/// Lays out a small project with a git history in the user's data folder, imports the runs that
/// built it, and returns its folder. Later calls keep whatever the user has changed there.
Result<QString> prepareDemo();

} // namespace cairn

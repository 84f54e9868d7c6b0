#pragma once

#include "basefinder.h"

namespace cairn {

/// Executes a run's reads, writes and edits again, each on the best base that can be found for it.
Result<std::shared_ptr<const FileStates>> reconstructRun(const OpenRun &run, const PathMap &paths,
                                                         BaseFinder &bases,
                                                         const Progress &progress);

} // namespace cairn

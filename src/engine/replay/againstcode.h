#pragma once

#include "codebase.h"
#include "filestates.h"
#include "pathmap.h"

namespace cairn {

/// Executes a run on other code than it ran on. `asRun` is its ordinary reconstruction, which shows
/// where a file changed outside the record, so that no code could be expected to agree. `ownCode`
/// is the code that the run started on.
Result<std::shared_ptr<const FileStates>>
reconstructAgainst(const FileStates &asRun, const PathMap &paths, const CodeBase &code,
                   const CodeBase &ownCode, const Progress &progress);

} // namespace cairn

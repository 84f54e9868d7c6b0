#pragma once

#include "codebase.h"
#include "replay.h"

namespace cairn {

/// Runs the approved commands of `replay`, each among the files of `code` as the run had changed
/// them by then, and gives their steps a verdict.
Result<void> replayCommands(Replay &replay, const ReplayOptions &options, const PathMap &paths,
                            const CodeBase &code, const Progress &progress);

} // namespace cairn

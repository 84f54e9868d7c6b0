#pragma once

#include "replay.h"

namespace cairn {

struct SandboxedCommand
{
    QString text;
    QString workspace; ///< The only folder of ours that it can change.
    QString
        recordedRoot; ///< Where the workspace should appear, so that recorded paths lead into it.
    QString folder;   ///< Where it starts, relative to the workspace.
    std::chrono::seconds timeLimit{};
};

/// Runs a command in bubblewrap, with the system's programs and nothing else: no network, no home
/// folder, no variable of ours. It is stopped at the time limit, or past
/// limits::commandOutputBytes. Fails with Unsupported or Cancelled.
Result<CommandResult> runSandboxed(const SandboxedCommand &command, const Progress &progress);

} // namespace cairn

#pragma once

#include "engine/runs/content.h"

namespace cairn {

/// A shell command that a run recorded. Every text in it is untrusted.
struct ShellCommand
{
    int step = 0;
    QString text;
    QString cwd; ///< As recorded; may be empty.
};

/// What a replay could run, in order and in full, for the user to see first. It leaves out the
/// commands that never ran, and those whose record is damaged.
QList<ShellCommand> shellCommandsOf(const OpenRun &run);

/// Whether commands can be run here: bubblewrap is installed, and allowed to work. It starts a
/// process to find out, and fails with Unsupported, saying why.
Result<void> checkSandbox();

} // namespace cairn

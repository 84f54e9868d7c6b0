#pragma once

#include "command.h"

namespace cairn::cli {

/// Runs the command that `arguments` name, the program's own path first, and returns its exit code.
int dispatch(const Command &root, const QStringList &arguments);

/// The flags of every command.
QList<QCommandLineOption> globalOptions();

} // namespace cairn::cli

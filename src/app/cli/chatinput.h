#pragma once

#include "command.h"

#include "engine/runs/content.h"

namespace cairn::cli {

/// `--pack` and `--conversation`.
QList<QCommandLineOption> transcriptOptions();

/// The run that `--pack` names, or the one in a transcript file. Nothing is stored.
Result<OpenRun> runInPackOrFile(const Call &call, const QString &path);
/// The run in a transcript that was pasted or piped. Text of no known format is one chat.
Result<OpenRun> runInBytes(const Call &call, const QByteArray &bytes);

} // namespace cairn::cli

#pragma once

#include "command.h"

#include "engine/memory/folder.h"

namespace cairn::cli {

/// `cairn memory`, which is also the whole of the program when it is called `pactx`.
Command memoryCommand();
Command metricsCommand();

Command memoryPackCommand();
Command memoryPinCommand();
Command memoryExcludeCommand();
Command memoryUpdateCommand();
Command memoryDiffCommand();
Command memoryExtractCommand();
Command memorySaveCommand();
Command memoryStatusCommand();
Command memoryListCommand();
Command memoryHistoryCommand();
Command memoryOriginCommand();
Command memoryRollbackCommand();

/// The nearest memory at or above the working directory.
Result<memory::Folder> currentMemory(const Call &call);
/// The same, after undoing on disk whatever an interrupted process left half done.
Result<memory::Folder> recoveredMemory(const Call &call);

/// A memory command as this user would type it: "pactx init" or "cairn memory init".
QString memoryCommandLine(const Call &call, const QString &words);

QCommandLineOption yesOption();
QCommandLineOption dryRunOption();
/// True with --yes, or if the person says so. Enter alone means no.
Result<bool> isConfirmed(const Call &call, const QString &question);

/// From now on Ctrl+C cancels the work that is given this, instead of ending the process.
Progress cancelledByInterrupt();
/// Exit code 130 for such a cancellation; any other error as it is.
Result<int> failedWrite(const Call &call, const Error &error);

} // namespace cairn::cli

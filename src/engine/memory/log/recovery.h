#pragma once

#include "manifest.h"

namespace cairn::memory {

/// Why the folder takes no change until it is repaired.
std::optional<Error> blockage(const Folder &folder, const QList<LogEntry> &log);

/// `files` without what the pending transactions of `log` have written so far.
Files withoutPending(const Folder &folder, const QList<LogEntry> &log, const Files &files);

/// Undoes pending transactions, and blocks the folder where that takes a person's say.
/// It returns a sentence for each thing done. The caller holds the lock, here and below.
Result<QStringList> recoverLog(const Folder &folder, const QList<LogEntry> &log);

/// Clears every blockage: undoes what can be undone, leaves edited files as they are, and sets
/// aside the manifests that cannot be used.
Result<QStringList> unblock(const Folder &folder);

} // namespace cairn::memory

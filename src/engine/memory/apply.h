#pragma once

#include "folder.h"
#include "plan.h"

#include "engine/base/progress.h"

namespace cairn::memory {

struct ApplyOptions
{
    bool force = false; ///< Apply even if the update is stale.
    /// A person saw the plan, so nothing else may be written. Unset it only for "yes to anything".
    bool wasReviewed = true;
    ObjectId origin;   ///< The stored round trip that the update came from, if there is one.
    Progress progress; ///< Cancelling leaves the memory as it was.
    /// Gives the origin instead. It is called under the lock with the final plan, once only a
    /// failed write can stop it.
    std::function<ObjectId(const Plan &)> storeOrigin;
};

/// Takes the lock, plans afresh, and writes in one durable transaction. Returns the plan that was
/// carried out: its ids may have moved, and it may turn out to be already applied.
///
/// Fails with Conflict if the update is stale, if the reviewed plan no longer holds, or if the
/// folder is blocked; with Busy if another process keeps the lock.
Result<Plan> applyPlan(const Folder &folder, const Plan &plan, const ApplyOptions &options = {});

/// Fails with Invalid, naming the line, if `bytes` would not parse as that file.
Result<void> checkFile(const QString &path, const QByteArray &bytes);

/// Saves a person's edit of one memory file, as a transaction that history shows and rollback
/// undoes. Fails like checkFile(), and with Conflict if the file is no longer `edit.before`.
Result<void> saveFile(const Folder &folder, const FileChange &edit);

/// Undoes on disk what an interrupted process left half done, and returns a sentence for each thing
/// that it did. With nothing to do it neither locks nor writes. Whatever writes calls it by itself.
Result<QStringList> recover(const Folder &folder);

} // namespace cairn::memory

#pragma once

#include "folder.h"
#include "plan.h"

#include "engine/base/progress.h"

namespace cairn::memory {

/// One change that was made to the memory, by Cairn or pactx.
struct HistoryEntry
{
    enum class Kind { Update, Edit, Rollback };

    Kind kind = Kind::Update;
    QString hash;
    QDateTime time;
    bool isUndone = false;
    /// False for rollbacks, and once its log has been pruned or is on another machine.
    bool canUndo = false;
    bool forced = false;
    Source source;
    QList<Item> items;   ///< What it wrote, as far as that is still known.
    QStringList paths;   ///< The memory files that it changed.
    QStringList targets; ///< The hashes that a rollback undid.
    /// Before and after; empty for a change by pactx, whose log lacks what it wrote.
    QList<FileChange> files;
    ObjectId origin;

    /// One translated line: "TASK-14; 1 decision, 2 facts".
    QString summary() const;
};

/// Newest first.
Result<QList<HistoryEntry>> history(const Folder &folder);

struct RollbackPlan
{
    QList<HistoryEntry> targets; ///< Newest first; the last is the one that was asked for.
    QList<FileChange> files;     ///< Memory files only.
    QStringList keptEdits;       ///< Those of them in which later edits by hand are kept.
};

/// What undoing a change would do; it writes nothing. `hashPrefix` is empty for the newest change.
/// An older one needs `cascade`, which undoes every later one too.
///
/// Fails with NotFound or Ambiguous; with Conflict if later changes are in the way, or if an edit
/// by hand could not be kept, naming the file.
Result<RollbackPlan> planRollback(const Folder &folder, const QString &hashPrefix = {},
                                  bool cascade = false);

/// Takes the lock and does exactly what `plan` shows, or fails with Conflict.
Result<void> rollBack(const Folder &folder, const RollbackPlan &plan,
                      const Progress &progress = {});

} // namespace cairn::memory

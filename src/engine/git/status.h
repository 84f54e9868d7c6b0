#pragma once

#include "engine/base/result.h"

#include <QList>

namespace cairn {

struct CommitSummary
{
    QString id; ///< Abbreviated as git would.
    QString subject;

    /// As in `git log --oneline`.
    QString line() const { return id + ' ' + subject; }
};

struct ChangedFile
{
    QString code; ///< The two columns of `git status --short`: " M", "A ", "??".
    QString path; ///< From the top of the working tree. An untracked folder ends in "/".
    QString renamedFrom;

    /// As in `git status --short`, but never quoted.
    QString line() const;
};

/// Every text in it is untrusted.
struct GitStatus
{
    QString branch;               ///< Empty if HEAD is detached.
    QList<CommitSummary> commits; ///< Newest first.
    QList<ChangedFile> changes;   ///< Tracked files by path, then untracked ones; no submodules.
};

/// The state of the working tree that holds `folder`. It writes nothing, and runs nothing that the
/// repository names. Fails with NotFound outside git, and with Io if libgit2 cannot read it.
Result<GitStatus> gitStatus(const QString &folder, int maxCommits = 3);

} // namespace cairn

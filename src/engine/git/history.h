#pragma once

#include "gitobjects.h"

#include "engine/base/progress.h"

#include <QHash>

namespace cairn {

/// A text that a commit gave to a path, and that none of its parents had there.
struct GitVersion
{
    GitId blob;
    GitId commit;
    qint64 time = 0;
    QList<GitId> earlier; ///< What the commit's parents had at the path.
    int age = 0;          ///< Greater than that of every version in a descendant.
    bool behindHead = false;
};

/// Every version of every path, on all branches, as far back as limits::historyCommits.
class GitHistory
{
public:
    /// `memo`, if given, is what an earlier call left there, or empty. It saves comparing the same
    /// commits again, and never changes the answer. Fails with TooLarge or Cancelled.
    static Result<GitHistory> read(const GitObjects &objects, QByteArray *memo = nullptr,
                                   const Progress &progress = {});

    /// Descendants first; otherwise newest first.
    QList<GitVersion> versionsOf(const QString &path) const { return m_versions.value(path); }
    /// The files that a commit removed, among which a rename is found.
    QList<GitChange> removedBy(const GitId &commit) const { return m_removed.value(commit); }

private:
    QHash<QString, QList<GitVersion>> m_versions;
    QHash<GitId, QList<GitChange>> m_removed;
};

} // namespace cairn

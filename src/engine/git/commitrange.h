#pragma once

#include "gitobjects.h"

namespace cairn {

/// Its texts are untrusted.
struct RangeCommit
{
    GitId id;
    qint64 time = 0; ///< The committer's, in Unix seconds.
    QString author;
    QString subject;
};

struct CommitRange
{
    GitId base; ///< Where the range parts from its start; null if it begins with the first commit.
    GitId tip;
    QList<RangeCommit> commits; ///< Oldest first.
};

/// "A..B" or "A...B" for what B has and A lacks, where a missing side is HEAD; or one commit.
/// Fails with NotFound, or with TooLarge past limits::historyCommits.
Result<CommitRange> readCommitRange(const QString &folder, const QString &range);

} // namespace cairn

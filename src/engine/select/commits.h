#pragma once

#include "terms.h"

#include "engine/base/progress.h"
#include "engine/git/gitobjects.h"

#include <QStringList>

namespace cairn::select {

struct PastCommit
{
    QString subject;
    QList<Term> terms; ///< Of the subject; sorted and distinct.
    QStringList paths; ///< What it changed, by the names that the files have now.
};

/// The newest commits behind `tip`, newest first, without merges and sweeping changes. Each is
/// compared with its parent once, and then comes from the cache. Fails only with Cancelled.
Result<QList<PastCommit>> readPastCommits(const QString &projectRoot, const GitId &tip,
                                          const Progress &progress);

} // namespace cairn::select

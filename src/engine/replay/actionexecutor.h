#pragma once

#include "basefinder.h"

namespace cairn {

/// What is known of a file as an action is about to be executed on it.
struct Situation
{
    QString projectPath;
    qint64 time = 0;
    Candidate state; ///< As the run left it, or as it is among the inputs.
    /// Nothing can have changed `state` unseen, so to disagree with it is to diverge, not a gap.
    bool isSettled = false;
    bool isEditedStep = false; ///< It was written in a draft, so no file is known to fit it.
    const QList<FileChange> &earlierEdits;
};

/// Finds the base of one action, executes it there, and judges the result.
Execution executeAction(const FileAction &action, const Situation &situation, BaseFinder &bases);

} // namespace cairn

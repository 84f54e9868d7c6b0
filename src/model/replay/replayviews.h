#pragma once

#include "replayedrun.h"

#include "model/common/syntax.h"

/// What the Replay page reads from the disk for one moment. Call these functions in a Job.
namespace cairn {

/// One file or command of a step, or a prompt, as recorded and as replayed.
struct StepSides
{
    QString file; ///< Empty if it is about none.
    QString reason;
    QString recorded;
    std::optional<QString> replayed;
    Syntax syntax;
    bool isDiff = false;     ///< Both sides are unified diffs.
    int firstDifference = 0; ///< The line, from 1; 0 if there is none.
};

/// Never empty.
Result<QList<StepSides>> sidesAt(const ReplayedRun &replayed, Place place);

/// One file as it stood once a step was done.
struct FileAtStep
{
    static Result<FileAtStep> read(const FileStates &states, int file, int step);

    QString name;
    FileMoment moment;
    std::optional<QString> text;
    /// The run's latest change to it so far; -1 if there is none.
    int changedAt = -1;
    TextDiff change;
    /// From the first text that the run saw; absent if either text is not known.
    std::optional<TextDiff> sinceStart;
    /// The latest step so far that found it changed outside the record; -1 if none did.
    int gapAt = -1;
    TextDiff gap;
};

} // namespace cairn

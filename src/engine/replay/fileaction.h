#pragma once

#include "verdict.h"

#include "engine/runs/filechange.h"

namespace cairn {

/// A FileEffect with its texts at hand, ready to be executed.
struct FileAction
{
    FileEffect effect;
    int step = 0;
    int position = 0; ///< Among the step's effects.
    std::optional<QByteArray> before;
    std::optional<QByteArray> after;
    std::optional<FileChange> change;
    /// It was worked out from the step's parameters, not recorded by an agent's own tool.
    bool fromRequest = false;
    /// What is wrong with its record, whatever the file held.
    std::optional<Reason> flaw;

    bool readsWholeFile() const;
    /// Whether this read would have shown what it did, had the file held `text`.
    bool isReadOf(const QByteArray &text) const;
    /// The same, but at whatever lines.
    bool isReadFromWithin(const QByteArray &text) const;
    /// Whether a secret in one of its texts was masked, so that they need not agree.
    bool isRedacted() const;
};

/// Whether the record leaves open that the step's tool ran and succeeded.
bool mayHaveSucceeded(const OpenRun &run, const Step &step);

/// What a step did to files, in order; nothing if it did not succeed.
QList<FileAction> fileActionsOf(const OpenRun &run, int position);

/// The change that an action's own record describes.
Result<TextDiff> recordedDiff(const FileAction &action, const ContentSource &content);

/// A path from a log, spelt as an import would spell it.
QString normalPath(const Run &run, const QString &path);

constexpr qint64 unknownTime = 0;

/// When a step took place, as well as is known, in Unix seconds.
qint64 timeOfStep(const Run &run, int step);

} // namespace cairn

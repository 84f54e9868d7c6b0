#pragma once

#include "chatpack.h"

#include <QDateTime>

namespace cairn::handoff {

/// The size of one chat pack that left, against what it stood in for.
struct Measurement
{
    QString id;
    QDateTime time;
    QString task; ///< On one line, with secrets masked.
    qint64 tokens = 0;
    qint64 tokenCap = 0;
    Baseline baseline;
    qint64 milliseconds = 0;
    int files = 0;
    bool isFollowUp = false;
    /// The share of the project's files that the index did not have to read again.
    std::optional<double> cacheHitRate;

    /// Negative if the pack was the larger.
    qint64 saved() const { return baseline.tokens - tokens; }
    double savedPercent() const;
    QJsonObject toJson() const;
};

struct Metrics
{
    /// This user's newest `limit` chat packs of the project, or with 0 all, together with the rows
    /// of a `.ctx/telemetry/runs.jsonl`.
    static Result<Metrics> load(const QString &projectRoot, int limit = 0);

    QList<Measurement> runs; ///< Oldest first.
    int unreadLines = 0;

    /// The tokens and baselines of all the runs, added up.
    Measurement total() const;
};

Result<void> recordMeasurement(const QString &projectRoot, const ChatPack &pack);

/// What a baseline's name stands for, in a few words.
QString describeBaseline(const QString &name);

} // namespace cairn::handoff

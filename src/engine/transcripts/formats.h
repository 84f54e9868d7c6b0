#pragma once

#include "engine/base/result.h"

#include <QJsonObject>

#include <memory>

namespace cairn {

class RunBuilder;
struct Run;

/// Turns the records of one format into a run, through a RunBuilder.
class TranscriptReader
{
public:
    virtual ~TranscriptReader() = default;

    virtual void read(const QJsonObject &record) = 0;
    /// Adds to a copy of the run what only the records as a whole show. More may follow.
    virtual void complete(Run &) const {}
};

struct TranscriptFormat
{
    QString name;
    QString agent;
    /// Raise it whenever the same bytes would give another Run, also through shared code.
    int readerVersion;
    /// Whether this one record can only be of this format.
    bool (*recognises)(const QJsonObject &record);
    /// The working directory that a record names, if any.
    QString (*cwdOf)(const QJsonObject &record);
    std::unique_ptr<TranscriptReader> (*createReader)(RunBuilder &builder);
};

const TranscriptFormat &claudeCodeFormat();
const TranscriptFormat &codexFormat();

QList<const TranscriptFormat *> transcriptFormats();
/// Null if no format claims the record.
const TranscriptFormat *formatOfRecord(const QJsonObject &record);

/// Why a file that starts like this, and in which no format claimed a record, cannot be imported.
/// Unsupported if it is of a format that we can name; otherwise Invalid.
Error explainUnrecognised(const QByteArray &start);

} // namespace cairn

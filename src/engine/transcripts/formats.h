#pragma once

#include "engine/base/result.h"

#include <QJsonObject>

#include <memory>

namespace cairn {

class RunBuilder;
struct Run;

/// Turns the records of one format, or its text, into a run, through a RunBuilder.
class TranscriptReader
{
public:
    virtual ~TranscriptReader() = default;

    virtual void read(const QJsonObject &) {}
    /// For a format that is not JSON: all of the text at once, with plain line feeds.
    virtual void readText(const QString &) {}
    /// Adds to a copy of the run what only the records as a whole show. More may follow.
    virtual void complete(Run &) const {}
};

struct TranscriptFormat
{
    /// How a file's records make runs.
    enum class Runs {
        One,
        ByRecord, ///< An export: each record is a conversation.
        ByTrace,  ///< Spans of any number of conversations, mixed.
    };

    QString name;
    QString agent;
    /// Raise it whenever the same bytes would give another Run, also through shared code.
    int readerVersion = 1;
    Runs runs = Runs::One;
    /// Whether this one record can only be of this format. A format has this or the next.
    bool (*recognises)(const QJsonObject &record) = nullptr;
    bool (*recognisesText)(const QString &text) = nullptr;
    /// The working directory that a record names, if any. Null if records never do.
    QString (*cwdOf)(const QJsonObject &record) = nullptr;
    std::unique_ptr<TranscriptReader> (*createReader)(RunBuilder &builder) = nullptr;
    /// A translated sentence on what the format does not record. Null if it lacks little.
    QString (*gaps)() = nullptr;
};

template <typename Reader>
std::unique_ptr<TranscriptReader> makeReader(RunBuilder &builder)
{
    return std::make_unique<Reader>(builder);
}

const TranscriptFormat &aiderFormat();
const TranscriptFormat &chatGptFormat();
const TranscriptFormat &chatTextFormat();
const TranscriptFormat &claudeAiFormat();
const TranscriptFormat &claudeCodeFormat();
const TranscriptFormat &codexFormat();
const TranscriptFormat &cursorFormat();
const TranscriptFormat &geminiFormat();
const TranscriptFormat &messagesFormat();
const TranscriptFormat &otlpFormat();

QList<const TranscriptFormat *> transcriptFormats();
/// These three are null if no format claims it.
const TranscriptFormat *formatNamed(const QString &name);
const TranscriptFormat *formatOfRecord(const QJsonObject &record);
const TranscriptFormat *formatOfText(const QByteArray &bytes);

/// A transcript's bytes as TranscriptReader::readText() takes them.
QString textOfTranscript(const QByteArray &bytes);

/// What runs of this format lack, as a sentence for people; empty if there is nothing to say.
QString gapsOfFormat(const QString &name);

/// Why a file that starts like this, and which no format claimed, cannot be imported.
/// Unsupported if it is of a format that we can name; otherwise Invalid.
Error explainUnrecognised(const QByteArray &start);

} // namespace cairn

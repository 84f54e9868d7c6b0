#pragma once

#include "runbuilder.h"

namespace cairn {

/// Makes a Run of a transcript's records and bytes, with the reader that the records call for.
class RunAssembly
{
public:
    /// As TranscriptStream's functions of these names.
    enum class Purpose { Preview, Snapshot, Finish };

    explicit RunAssembly(ContentSink &sink) : m_sink(sink) {}

    void readRecord(const QJsonObject &record);
    /// As JsonLines::Handlers::brokenLine.
    void readBrokenLine(const QJsonObject &ending);
    void countUnreadable(qint64 records) { m_source.unreadableLines += records; }
    void readText(const TranscriptFormat &format, const QByteArray &bytes);
    /// The next bytes, which span no two lines.
    void keepSource(QByteArrayView text);

    bool hasFormat() const { return m_format != nullptr; }
    qint64 sourceSize() const { return m_source.size; }
    Result<void> status() const;
    /// Only once it has a format.
    Result<Run> build(Purpose purpose);

private:
    void start(const TranscriptFormat &format, const QByteArray &opening);

    ContentSink &m_sink;
    QList<QJsonObject> m_preamble; ///< The records before the one that shows the format.
    ObjectId m_firstRecord;        ///< Names a session whose header is lost.
    const TranscriptFormat *m_format = nullptr;
    std::optional<RunBuilder> m_builder;
    std::unique_ptr<TranscriptReader> m_reader;
    bool m_holdsSeveral = false;

    Source m_source;
    Sha256 m_hash;
    QByteArray m_chunk;
};

} // namespace cairn

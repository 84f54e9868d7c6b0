#include "transcriptstream.h"

#include "formats.h"
#include "jsonlines.h"
#include "runbuilder.h"
#include "transcriptfile.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"

namespace cairn {
namespace {

constexpr qint64 bytesPerRead = 1 * limits::MiB;
constexpr qsizetype sourceChunkBytes = 256 * limits::KiB;
constexpr qsizetype tellingStartBytes = 64 * limits::KiB;

} // namespace

class TranscriptStream::Reading
{
public:
    enum class Purpose { Preview, Snapshot, Finish };

    Reading(const QString &path, ContentSink &sink)
        : m_sink(sink),
          m_file(path),
          m_lines({.record = [this](const QJsonObject &record) { readRecord(record); },
                   .brokenLine = [this](const QJsonObject &ending) { readBrokenLine(ending); },
                   .text = [this](QByteArrayView text) { keepSource(text); }})
    {}

    const TranscriptFile &file() const { return m_file; }

    Result<bool> readSome()
    {
        CAIRN_ASSIGN(const QByteArray bytes, m_file.read(bytesPerRead));
        m_start += bytes.left(tellingStartBytes - m_start.size());
        if (bytes.isEmpty())
            m_lines.flush();
        else
            CAIRN_TRY(m_lines.add(bytes));

        if (!m_format && m_source.size > limits::transcriptPreambleBytes)
            return explainUnrecognised(m_start);
        CAIRN_TRY(m_builder ? m_builder->status() : m_sink.status());
        return !bytes.isEmpty();
    }

    Result<Run> build(Purpose purpose)
    {
        if (purpose == Purpose::Finish && m_file.isCutShort())
            return Error{ErrorCode::Invalid, Tr::tr("its zstd data is cut short")};
        if (!m_format)
            return explainUnrecognised(m_start);

        Run run = purpose == Purpose::Finish ? m_builder->take(*m_reader)
                                             : m_builder->snapshot(*m_reader);
        if (run.prompts.isEmpty() && run.steps.isEmpty())
            return Error{ErrorCode::Invalid, Tr::tr("the session has no prompts or steps")};
        if (run.details->session.isEmpty())
            run.details->session = m_firstRecord.shortHex();

        Source source = m_source;
        source.hash = m_hash.result();
        source.unknownRecords = run.details->source.unknownRecords;
        if (purpose == Purpose::Preview)
            source.chunks.clear();
        else if (!m_chunk.isEmpty())
            source.chunks += m_sink.keep(m_chunk);
        run.details->source = source;
        CAIRN_TRY(m_sink.status());
        return run;
    }

private:
    void readRecord(const QJsonObject &record)
    {
        ++m_source.records;
        if (m_reader)
            return m_reader->read(record);

        m_preamble += record;
        m_format = formatOfRecord(record);
        if (!m_format)
            return;
        m_firstRecord = ObjectId::of(canonicalJson(record));
        m_reader = m_format->createReader(m_builder.emplace(*m_format, m_sink));
        for (const QJsonObject &earlier : std::exchange(m_preamble, {}))
            m_reader->read(earlier);
    }

    void readBrokenLine(const QJsonObject &ending)
    {
        ++m_source.unreadableLines;
        if (m_format && m_format->recognises(ending))
            readRecord(ending);
    }

    void keepSource(QByteArrayView text)
    {
        m_hash.add(text);
        m_source.size += text.size();
        m_chunk += text;
        if (m_chunk.size() >= sourceChunkBytes && m_chunk.endsWith('\n')) {
            m_source.chunks += m_sink.keep(m_chunk);
            m_chunk.resize(0);
        }
    }

    ContentSink &m_sink;
    TranscriptFile m_file;
    JsonLines m_lines;

    QByteArray m_start;
    QList<QJsonObject> m_preamble; ///< The records before the one that shows the format.
    ObjectId m_firstRecord;        ///< Names a session whose header is lost.
    const TranscriptFormat *m_format = nullptr;
    std::optional<RunBuilder> m_builder;
    std::unique_ptr<TranscriptReader> m_reader;

    Source m_source;
    Sha256 m_hash;
    QByteArray m_chunk;
};

Result<std::unique_ptr<TranscriptStream>> TranscriptStream::open(const QString &path,
                                                                 ContentSink &sink)
{
    CAIRN_TRY(TranscriptFile::check(path));
    return std::unique_ptr<TranscriptStream>(
        new TranscriptStream(std::make_unique<Reading>(path, sink)));
}

TranscriptStream::TranscriptStream(std::unique_ptr<Reading> reading) : m_reading(std::move(reading))
{}

TranscriptStream::~TranscriptStream() = default;

Result<bool> TranscriptStream::readSome()
{
    return m_reading->readSome();
}

qint64 TranscriptStream::position() const
{
    return m_reading->file().position();
}

Result<Run> TranscriptStream::snapshot()
{
    return m_reading->build(Reading::Purpose::Snapshot);
}

Result<Run> TranscriptStream::finish()
{
    return m_reading->build(Reading::Purpose::Finish);
}

Result<Run> TranscriptStream::preview()
{
    return m_reading->build(Reading::Purpose::Preview);
}

} // namespace cairn

#include "runassembly.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"

namespace cairn {

void RunAssembly::start(const TranscriptFormat &format, const QByteArray &opening)
{
    m_format = &format;
    m_firstRecord = ObjectId::of(opening);
    m_reader = format.createReader(m_builder.emplace(format, m_sink));
}

void RunAssembly::readRecord(const QJsonObject &record)
{
    ++m_source.records;
    if (m_format && m_format->runs != TranscriptFormat::Runs::One) {
        m_holdsSeveral = true;
        return;
    }
    if (m_format)
        return m_reader->read(record);

    m_preamble += record;
    const TranscriptFormat *format = formatOfRecord(record);
    if (!format)
        return;
    start(*format, canonicalJson(record));
    for (const QJsonObject &earlier : std::exchange(m_preamble, {}))
        m_reader->read(earlier);
}

void RunAssembly::readBrokenLine(const QJsonObject &ending)
{
    ++m_source.unreadableLines;
    if (m_format && m_format->recognises(ending))
        readRecord(ending);
}

void RunAssembly::readText(const TranscriptFormat &format, const QByteArray &bytes)
{
    start(format, bytes);
    m_reader->readText(textOfTranscript(bytes));
}

void RunAssembly::keepSource(QByteArrayView text)
{
    constexpr qsizetype sourceChunkBytes = 256 * limits::KiB;
    m_hash.add(text);
    m_source.size += text.size();
    m_chunk += text;
    if (m_chunk.size() >= sourceChunkBytes && m_chunk.endsWith('\n')) {
        m_source.chunks += m_sink.keep(m_chunk);
        m_chunk.resize(0);
    }
}

Result<void> RunAssembly::status() const
{
    if (m_holdsSeveral) {
        return Error{ErrorCode::Ambiguous,
                     Tr::tr("it may hold several conversations, so it cannot be read as one run")};
    }
    return m_builder ? m_builder->status() : m_sink.status();
}

Result<Run> RunAssembly::build(Purpose purpose)
{
    CAIRN_TRY(status());
    Run run =
        purpose == Purpose::Finish ? m_builder->take(*m_reader) : m_builder->snapshot(*m_reader);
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

} // namespace cairn

#include "transcriptstream.h"

#include "formats.h"
#include "jsonlines.h"
#include "jsonobjects.h"
#include "runassembly.h"
#include "transcriptfile.h"
#include "transcriptlimits.h"

#include "engine/base/tr.h"

namespace cairn {
namespace {

constexpr qint64 bytesPerRead = 1 * limits::MiB;
constexpr qsizetype tellingStartBytes = 64 * limits::KiB;

/// Text, or JSON in any layout, with or without prose around it.
Result<Run> runOfDocument(const QByteArray &bytes, ContentSink &sink, RunAssembly::Purpose purpose)
{
    RunAssembly assembly(sink);
    if (const TranscriptFormat *format = formatOfText(bytes)) {
        assembly.readText(*format, bytes);
    } else {
        JsonObjects objects([&assembly](const QJsonObject &record, const QByteArray &) {
            assembly.readRecord(record);
            return assembly.status();
        });
        CAIRN_TRY(objects.add(bytes));
        assembly.countUnreadable(objects.broken());
    }
    if (!assembly.hasFormat())
        return explainUnrecognised(bytes.left(tellingStartBytes));
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        const qsizetype lineFeed = rest.indexOf('\n');
        const QByteArrayView line = lineFeed < 0 ? rest : rest.first(lineFeed + 1);
        assembly.keepSource(line);
        rest = rest.sliced(line.size());
    }
    return assembly.build(purpose);
}

} // namespace

class TranscriptStream::Reading
{
public:
    Reading(const TranscriptInput &input, ContentSink &sink)
        : m_sink(sink),
          m_file(input),
          m_assembly(sink),
          m_lines({.record = [this](const QJsonObject &record) { m_assembly.readRecord(record); },
                   .brokenLine =
                       [this](const QJsonObject &ending) { m_assembly.readBrokenLine(ending); },
                   .text = [this](QByteArrayView text) { m_assembly.keepSource(text); }})
    {}

    const TranscriptFile &file() const { return m_file; }

    Result<bool> readSome()
    {
        CAIRN_ASSIGN(const QByteArray bytes, m_file.read(bytesPerRead));
        if (!m_assembly.hasFormat())
            CAIRN_TRY(hold(bytes));
        if (m_isDocument)
            return !bytes.isEmpty();

        if (bytes.isEmpty())
            m_lines.flush();
        else
            CAIRN_TRY(m_lines.add(bytes));
        if (m_assembly.hasFormat())
            m_held.clear();
        else if (m_assembly.sourceSize() > limits::transcriptPreambleBytes)
            return explainUnrecognised(m_held.left(tellingStartBytes));
        CAIRN_TRY(m_assembly.status());
        return !bytes.isEmpty();
    }

    Result<Run> build(RunAssembly::Purpose purpose)
    {
        if (purpose == RunAssembly::Purpose::Finish && m_file.isCutShort())
            return Error{ErrorCode::Invalid, Tr::tr("its zstd data is cut short")};
        return m_assembly.hasFormat() ? m_assembly.build(purpose)
                                      : runOfDocument(m_held, m_sink, purpose);
    }

private:
    /// Until a line has shown its format, the file may yet turn out to be one document.
    Result<void> hold(const QByteArray &bytes)
    {
        const bool isStart = m_held.size() < bytesPerRead;
        m_held += bytes;
        if (isStart && !bytes.isEmpty())
            m_isDocument = m_isDocument || startsLikeJsonDocument(m_held) || formatOfText(m_held);
        if (m_isDocument && m_held.size() > limits::transcriptDocumentBytes) {
            return Error{ErrorCode::TooLarge,
                         Tr::tr("it is one document of more than %1 MiB")
                             .arg(limits::transcriptDocumentBytes / limits::MiB)};
        }
        return {};
    }

    ContentSink &m_sink;
    TranscriptFile m_file;
    RunAssembly m_assembly;
    JsonLines m_lines;
    QByteArray m_held;
    bool m_isDocument = false;
};

Result<std::unique_ptr<TranscriptStream>> TranscriptStream::open(const QString &path,
                                                                 ContentSink &sink)
{
    return open(TranscriptInput{.path = path}, sink);
}

Result<std::unique_ptr<TranscriptStream>> TranscriptStream::open(const TranscriptInput &input,
                                                                 ContentSink &sink)
{
    if (!input.bytes)
        CAIRN_TRY(TranscriptFile::check(input.path));
    return std::unique_ptr<TranscriptStream>(
        new TranscriptStream(std::make_unique<Reading>(input, sink)));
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
    return m_reading->build(RunAssembly::Purpose::Snapshot);
}

Result<Run> TranscriptStream::finish()
{
    return m_reading->build(RunAssembly::Purpose::Finish);
}

Result<Run> TranscriptStream::preview()
{
    return m_reading->build(RunAssembly::Purpose::Preview);
}

} // namespace cairn

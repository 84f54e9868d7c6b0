#include "jsonlines.h"

#include "engine/base/json.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"

#include <QJsonDocument>

namespace cairn {
namespace {

QJsonDocument parseInPlace(QByteArrayView text, QJsonParseError *error = nullptr)
{
    return parseJson(QByteArray::fromRawData(text.data(), text.size()), error);
}

QByteArrayView withoutPadding(QByteArrayView text)
{
    constexpr QByteArrayView byteOrderMark("\xEF\xBB\xBF");
    return (text.startsWith(byteOrderMark) ? text.sliced(byteOrderMark.size()) : text).trimmed();
}

bool isEscapedAt(QByteArrayView text, qsizetype at)
{
    qsizetype start = at;
    while (start > 0 && text[start - 1] == '\\')
        --start;
    return (at - start) % 2 == 1;
}

QJsonObject objectAtEndOf(QByteArrayView text)
{
    if (!text.endsWith('}'))
        return {};
    qsizetype depth = 0;
    bool inString = false;
    for (qsizetype at = text.size() - 1; at > 0; --at) {
        if (text[at] == '"' && !isEscapedAt(text, at))
            inString = !inString;
        else if (!inString && text[at] == '}')
            ++depth;
        else if (!inString && text[at] == '{' && --depth == 0)
            return parseInPlace(text.sliced(at)).object();
    }
    return {};
}

} // namespace

Result<void> JsonLines::add(const QByteArray &bytes)
{
    m_flushed = false;
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        const qsizetype lineFeed = rest.indexOf('\n');
        const QByteArrayView piece = lineFeed < 0 ? rest : rest.first(lineFeed + 1);
        rest = rest.sliced(piece.size());
        if (m_openLine.size() + piece.size() > limits::transcriptLineBytes) {
            return Error{ErrorCode::TooLarge, Tr::tr("it has a line of more than %1 MiB")
                                                  .arg(limits::transcriptLineBytes / limits::MiB)};
        }
        if (lineFeed < 0)
            m_openLine += piece;
        else if (m_openLine.isEmpty())
            takeLine(piece);
        else
            takeLine(std::exchange(m_openLine, {}).append(piece));
    }
    return {};
}

void JsonLines::flush()
{
    if (std::exchange(m_flushed, true))
        return;
    const qsizetype taken = takeRecords(m_openLine);
    m_handlers.text(QByteArrayView(m_openLine).first(taken));
    m_openLine.remove(0, taken);
}

void JsonLines::takeLine(QByteArrayView line)
{
    QByteArrayView rest = withoutPadding(line.sliced(takeRecords(line)));
    QByteArray repaired;
    if (!rest.isValidUtf8()) {
        repaired = QString::fromUtf8(rest).toUtf8();
        rest = withoutPadding(QByteArrayView(repaired).sliced(takeRecords(repaired)));
    }
    if (!rest.isEmpty())
        m_handlers.brokenLine(objectAtEndOf(rest));
    m_handlers.text(line);
}

/// Returns where the last of the records at the start of `text` ends.
qsizetype JsonLines::takeRecords(QByteArrayView text)
{
    qsizetype taken = 0;
    while (true) {
        QByteArrayView record = withoutPadding(text.sliced(taken));
        if (!record.startsWith('{'))
            return taken;
        QJsonParseError error;
        QJsonDocument document = parseInPlace(record, &error);
        if (error.error == QJsonParseError::GarbageAtEnd) {
            record = record.first(error.offset).trimmed();
            document = parseInPlace(record);
        }
        if (!document.isObject())
            return taken;
        m_handlers.record(document.object());
        taken = record.end() - text.begin();
    }
}

} // namespace cairn

#include "jsonobjects.h"

#include "transcriptlimits.h"

#include "engine/base/json.h"
#include "engine/base/tr.h"

#include <QJsonDocument>

namespace cairn {
namespace {

QByteArrayView afterPadding(QByteArrayView text)
{
    return (text.startsWith("\xEF\xBB\xBF") ? text.sliced(3) : text).trimmed();
}

} // namespace

Result<void> JsonObjects::add(QByteArrayView bytes)
{
    for (qsizetype at = 0; at < bytes.size();) {
        if (m_depth == 0) {
            at = bytes.indexOf('{', at);
            if (at < 0)
                break;
            m_inString = m_isEscaped = m_atLineStart = false;
        }
        const qsizetype start = at;
        const Turn turn = scan(bytes, at);
        m_object += bytes.sliced(start, at - start);
        if (m_object.size() > limits::transcriptDocumentBytes) {
            return Error{ErrorCode::TooLarge,
                         Tr::tr("it has a record of more than %1 MiB")
                             .arg(limits::transcriptDocumentBytes / limits::MiB)};
        }
        if (turn == Turn::Closed) {
            CAIRN_TRY(deliver());
        } else if (turn == Turn::Broken) {
            ++m_broken;
            m_depth = 0;
            m_object.clear();
        }
    }
    return {};
}

/// An object is broken by a line that opens another where no value can stand. So a cut line of
/// JSON Lines costs only itself.
JsonObjects::Turn JsonObjects::scan(QByteArrayView bytes, qsizetype &at)
{
    const char *const data = bytes.data();
    for (const qsizetype end = bytes.size(); at < end; ++at) {
        const char c = data[at];
        if (c == '\n') {
            m_inString = m_isEscaped = false;
            m_atLineStart = true;
            continue;
        }
        if (m_inString) {
            m_inString = m_isEscaped || c != '"';
            m_isEscaped = !m_isEscaped && c == '\\';
            continue;
        }
        if (std::exchange(m_atLineStart, false) && c == '{' && !m_expectsValue)
            return Turn::Broken;
        if (c == ' ' || c == '\t' || c == '\r')
            continue;
        m_expectsValue = c == '[' || c == ',' || c == ':';
        m_inString = c == '"';
        if (c == '{') {
            ++m_depth;
        } else if (c == '}' && --m_depth == 0) {
            ++at;
            return Turn::Closed;
        }
    }
    return Turn::Inside;
}

Result<void> JsonObjects::deliver()
{
    const QByteArray bytes = std::exchange(m_object, {});
    const QJsonDocument document =
        parseJson(bytes.isValidUtf8() ? bytes : QString::fromUtf8(bytes).toUtf8());
    if (document.isObject())
        return m_handler(document.object(), bytes);
    ++m_broken;
    return {};
}

bool startsLikeJson(const QByteArray &start)
{
    const QByteArrayView text = afterPadding(start);
    return text.startsWith('{')
           || (text.startsWith('[') && text.sliced(1).trimmed().startsWith('{'));
}

bool startsLikeJsonDocument(const QByteArray &start)
{
    const QByteArrayView text = afterPadding(start);
    if (!text.startsWith('{'))
        return startsLikeJson(start);
    const qsizetype lineFeed = text.indexOf('\n');
    if (lineFeed < 0)
        return false;
    const char last = text.first(lineFeed).trimmed().back();
    // A line that was merely cut is followed by another record.
    return last == '[' || (QByteArrayView("{,").contains(last) && text[lineFeed + 1] != '{');
}

} // namespace cairn

#include "formats.h"

#include "jsonobjects.h"

#include "engine/base/tr.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace cairn {
namespace {

/// The name of a known format that has no reader; empty if the text looks like none.
QString foreignFormatOf(const QString &start)
{
    static const QList<std::pair<QRegularExpression, QString>> signs = {
        {QRegularExpression(R"("type"\s*:\s*"(thread\.started|item\.completed)\")"),
         "codex exec --json"},
        {QRegularExpression(R"("parent_tool_use_id"\s*:)"), "claude --output-format stream-json"},
        {QRegularExpression(R"(\ASQLite format 3)"), "SQLite"},
        {QRegularExpression(R"((?i)\A<(!doctype )?html)"), "HTML"},
    };
    for (const auto &[sign, name] : signs) {
        if (start.contains(sign))
            return name;
    }
    return {};
}

template <typename Test>
const TranscriptFormat *firstFormat(const Test &test)
{
    const QList<const TranscriptFormat *> formats = transcriptFormats();
    const auto found = std::ranges::find_if(formats, test);
    return found == formats.end() ? nullptr : *found;
}

} // namespace

QList<const TranscriptFormat *> transcriptFormats()
{
    return {&codexFormat(),   &claudeCodeFormat(), &geminiFormat(), &otlpFormat(),
            &chatGptFormat(), &claudeAiFormat(),   &cursorFormat(), &messagesFormat(),
            &aiderFormat(),   &chatTextFormat()};
}

const TranscriptFormat *formatNamed(const QString &name)
{
    return firstFormat([&name](const TranscriptFormat *format) { return format->name == name; });
}

const TranscriptFormat *formatOfRecord(const QJsonObject &record)
{
    return firstFormat([&record](const TranscriptFormat *format) {
        return format->recognises && format->recognises(record);
    });
}

const TranscriptFormat *formatOfText(const QByteArray &bytes)
{
    if (startsLikeJson(bytes) || bytes.contains('\0'))
        return nullptr;
    return firstFormat([text = textOfTranscript(bytes)](const TranscriptFormat *format) {
        return format->recognisesText && format->recognisesText(text);
    });
}

QString textOfTranscript(const QByteArray &bytes)
{
    return QString::fromUtf8(bytes).replace("\r\n", "\n");
}

QString gapsOfFormat(const QString &name)
{
    const TranscriptFormat *format = formatNamed(name);
    return format && format->gaps ? format->gaps() : QString();
}

Error explainUnrecognised(const QByteArray &start)
{
    const QString text = QString::fromUtf8(start).trimmed();
    if (text.isEmpty())
        return {ErrorCode::Invalid, Tr::tr("the file is empty")};
    if (QStringConverter::encodingForData(start, u'{').value_or(QStringConverter::Utf8)
        != QStringConverter::Utf8)
        return {ErrorCode::Invalid, Tr::tr("the file is not in UTF-8; save it as UTF-8")};
    if (start.startsWith("PK\x03\x04") || start.startsWith("\x1F\x8B"))
        return {ErrorCode::Invalid, Tr::tr("it is a zip or gzip archive; unpack it first")};
    if (text.contains(u"\"system_prompt\"") && text.contains(u"\"identifier\""))
        return {ErrorCode::Invalid, Tr::tr("it is an execution log; store it with 'cairn pack'")};
    if (const QString name = foreignFormatOf(text); !name.isEmpty()) {
        return {ErrorCode::Unsupported,
                Tr::tr("its format is \"%1\", which Cairn does not read").arg(name)};
    }
    static const QRegularExpression key(
        R"("(parentUuid|session_meta|projectHash|resourceSpans|mapping|chat_messages|role)\")");
    if (text.contains(key)) {
        return {ErrorCode::Invalid,
                Tr::tr("it has no whole record; its JSON is cut short or not valid")};
    }
    if (text.contains(u"\"leafUuid\"") || text.contains(u"\"file-history-snapshot\"")
        || text.contains(u"\"sessionId\""))
        return {ErrorCode::Invalid, Tr::tr("the session has no prompts or steps")};
    return {ErrorCode::Invalid,
            Tr::tr("it is not a transcript in a known format, nor a chat with lines like \"User:\" "
                   "and \"Assistant:\"")};
}

} // namespace cairn

#include "formats.h"

#include "engine/base/tr.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace cairn {
namespace {

/// The name of a known format that has no reader; empty if the text looks like none.
QString foreignFormatOf(const QString &start)
{
    static const QList<std::pair<QRegularExpression, QString>> signs = {
        {QRegularExpression(R"((?m)^# aider chat started at)"), "Aider"},
        {QRegularExpression(R"("type"\s*:\s*"(thread\.started|item\.completed)\")"),
         "codex exec --json"},
        {QRegularExpression(R"("projectHash"\s*:)"), "Gemini CLI"},
        {QRegularExpression(R"("(resourceSpans|batches)\"\s*:\s*\[)"), "OpenTelemetry"},
        {QRegularExpression(R"("mapping"\s*:\s*\{)"), "ChatGPT"},
        {QRegularExpression(R"("chat_messages"\s*:)"), "Claude.ai"},
        {QRegularExpression(R"("role"\s*:\s*"\w+"\s*,\s*"message"\s*:)"), "Cursor"},
        {QRegularExpression(R"("parent_tool_use_id"\s*:)"), "claude --output-format stream-json"},
        {QRegularExpression(R"("role"\s*:\s*"(system|user|assistant)\")"),
         "OpenAI / Anthropic messages"},
    };
    for (const auto &[sign, name] : signs) {
        if (start.contains(sign))
            return name;
    }
    return {};
}

} // namespace

QList<const TranscriptFormat *> transcriptFormats()
{
    return {&codexFormat(), &claudeCodeFormat()};
}

const TranscriptFormat *formatOfRecord(const QJsonObject &record)
{
    for (const TranscriptFormat *format : transcriptFormats()) {
        if (format->recognises(record))
            return format;
    }
    return nullptr;
}

Error explainUnrecognised(const QByteArray &start)
{
    const QString text = QString::fromUtf8(start).trimmed();
    if (text.isEmpty())
        return {ErrorCode::Invalid, Tr::tr("the file is empty")};
    if (QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8)
        != QStringConverter::Utf8)
        return {ErrorCode::Invalid, Tr::tr("the file is not in UTF-8; save it as UTF-8")};
    if (start.startsWith("PK\x03\x04") || start.startsWith("\x1F\x8B"))
        return {ErrorCode::Invalid, Tr::tr("it is a zip or gzip archive; unpack it first")};
    if (text.contains(u"\"parentUuid\"") || text.contains(u"\"session_meta\"")) {
        return {ErrorCode::Invalid,
                Tr::tr("it has no whole record on a line of its own; was it reformatted or cut?")};
    }
    if (text.contains(u"\"system_prompt\"") && text.contains(u"\"identifier\""))
        return {ErrorCode::Invalid, Tr::tr("it is an execution log; store it with 'cairn pack'")};
    if (const QString name = foreignFormatOf(text); !name.isEmpty()) {
        return {ErrorCode::Unsupported,
                Tr::tr("its format is \"%1\", which Cairn does not read").arg(name)};
    }
    if (text.contains(u"\"leafUuid\"") || text.contains(u"\"file-history-snapshot\"")
        || text.contains(u"\"sessionId\""))
        return {ErrorCode::Invalid, Tr::tr("the session has no prompts or steps")};
    return {ErrorCode::Invalid, Tr::tr("it is not a Claude Code or Codex transcript")};
}

} // namespace cairn

#include "claudeusertext.h"

#include "messagetext.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace cairn {
namespace {

QString withoutInjectedContext(QString text)
{
    if (!text.contains('<'))
        return text;
    for (const QStringView tag : {u"system-reminder", u"local-command-caveat", u"ide_opened_file",
                                  u"ide_selection", u"user-prompt-submit-hook"})
        text = withoutTag(text, tag);
    return text;
}

QString textBesideResults(const QJsonValue &content)
{
    if (!content.isArray())
        return textOfContent(content);
    QJsonArray blocks;
    for (const QJsonValue block : content.toArray()) {
        if (block[u"type"] != "tool_result")
            blocks += block;
    }
    return textOfContent(blocks);
}

QString slashCommandIn(const QString &text)
{
    const QString name = textInTag(text, u"command-name");
    const QString line = (name + ' ' + textInTag(text, u"command-args")).trimmed();
    return name.isEmpty() || name.startsWith('/') ? line : '/' + line;
}

QString printedOutputIn(const QString &text)
{
    static const QRegularExpression wrapping(
        R"(</?(local-command|bash)-std(out|err)>|\x1B\[[0-9;]*m|\(no content\))");
    return QString(text).remove(wrapping).trimmed();
}

} // namespace

ClaudeUserText ClaudeUserText::of(const QJsonValue &content, bool isMeta)
{
    const QString text = withoutInjectedContext(textBesideResults(content));
    const QStringView tag = openingTagOf(text);
    ClaudeUserText parts;
    if (text.trimmed().isEmpty() || (isMeta && text.startsWith(u"Caveat: ")))
        return parts;

    if (tag.startsWith(u"local-command-") || tag.startsWith(u"bash-std")) {
        parts.notice = printedOutputIn(text);
    } else if (tag == u"task-notification") {
        parts.notice = text;
        parts.noticeSubject = textInTag(text, u"summary");
    } else if (tag.startsWith(u"command-")) {
        (isMeta ? parts.notice : parts.typed) = slashCommandIn(text);
    } else if (isMeta || text.startsWith(u"[Request interrupted by user")) {
        parts.notice = text;
    } else if (tag == u"bash-input") {
        parts.typed = '!' + textInTag(text, tag);
    } else {
        parts.typed = text;
    }
    return parts;
}

} // namespace cairn

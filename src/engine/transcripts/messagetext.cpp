#include "messagetext.h"

#include "engine/base/text.h"
#include "engine/runs/run.h"

#include <QJsonArray>
#include <QStringTokenizer>

namespace cairn {
namespace {

QString textOfBlock(const QJsonValue &block)
{
    if (block.isString())
        return block.toString();
    if (const QJsonValue text = block[u"text"]; text.isString())
        return text.toString();
    for (const QStringView key : {u"tool_name", u"url"}) {
        if (block[key].isString())
            return block[key].toString();
    }
    const QString type = block[u"type"].toString();
    return type.isEmpty() ? QString() : '[' + (type.endsWith(u"image") ? "image" : type) + ']';
}

bool saysSomething(QStringView line)
{
    const bool isLoneTag = line.startsWith('<') && line.indexOf('>') == line.size() - 1;
    return !isLoneTag && !line.startsWith(u"```") && line != u"[image]"
           && std::any_of(line.begin(), line.end(), [](QChar c) { return c.isLetterOrNumber(); });
}

QStringView withoutMarks(QStringView line)
{
    const qsizetype space = line.indexOf(' ');
    const auto isMark = [](QChar c) { return QStringView(u"#>*-").contains(c); };
    if (space > 0 && std::all_of(line.begin(), line.begin() + space, isMark))
        line = line.sliced(space + 1);
    if (line.size() > 4 && line.startsWith(u"**") && line.indexOf(u"**", 2) == line.size() - 2)
        line = line.sliced(2).chopped(2);
    return line;
}

} // namespace

QString textOfContent(const QJsonValue &content)
{
    if (!content.isArray())
        return textOfBlock(content);
    QString text;
    for (const QJsonValue block : content.toArray()) {
        const QString part = textOfBlock(block);
        if (!text.isEmpty() && !part.isEmpty() && !text.endsWith('\n'))
            text += '\n';
        text += part;
    }
    return text;
}

QJsonValue firstValueOf(const QJsonObject &object, std::initializer_list<QStringView> keys)
{
    for (const QStringView key : keys) {
        if (const QJsonValue value = object[key]; !value.isUndefined() && !value.isNull())
            return value;
    }
    return {};
}

QJsonValue firstStringOf(const QJsonObject &object, std::initializer_list<QStringView> keys)
{
    for (const QStringView key : keys) {
        if (object[key].isString())
            return object[key];
    }
    return {};
}

QString textInTag(QStringView text, QStringView tag)
{
    const QString opening = QStringLiteral("<%1>").arg(tag);
    const qsizetype start = text.indexOf(opening);
    if (start < 0)
        return {};
    const QStringView rest = text.sliced(start + opening.size());
    return rest.left(rest.indexOf(QStringLiteral("</%1>").arg(tag))).trimmed().toString();
}

QString withoutTag(QString text, QStringView tag)
{
    const QString opening = QStringLiteral("<%1>").arg(tag);
    const QString closing = QStringLiteral("</%1>").arg(tag);
    QString kept;
    qsizetype at = 0;
    while (true) {
        const qsizetype start = text.indexOf(opening, at);
        const qsizetype end = start < 0 ? -1 : text.indexOf(closing, start);
        if (end < 0)
            break;
        kept += QStringView(text).sliced(at, start - at);
        at = end + closing.size();
    }
    if (at == 0)
        return text;
    return kept.append(QStringView(text).sliced(at)).trimmed();
}

QStringView openingTagOf(QStringView text)
{
    text = text.trimmed();
    if (!text.startsWith('<'))
        return {};
    const auto endsName = [](QChar c) { return c == '>' || c.isSpace(); };
    return {text.begin() + 1, std::find_if(text.begin(), text.end(), endsName)};
}

QString headlineOf(QStringView text)
{
    QString headline;
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (!saysSomething(line.trimmed()))
            continue;
        const bool isSecond = !headline.isEmpty();
        headline.append(' ').append(withoutMarks(line.trimmed()).left(8 * Step::subjectLength));
        if (isSecond || !headline.endsWith(':'))
            break;
    }
    return singleLine(headline.isEmpty() ? text : headline, Step::subjectLength);
}

QString tellingValueOf(const QJsonObject &input)
{
    for (const QStringView key :
         {u"subject", u"pattern", u"query", u"url", u"description", u"skill", u"question", u"title",
          u"plan", u"reason", u"message", u"prompt", u"command", u"path", u"status", u"input"}) {
        if (const QString text = input[key].toString(); !text.isEmpty())
            return headlineOf(text);
    }
    for (const QJsonValue value : input) {
        if (value.isString())
            return headlineOf(value.toString());
        const QJsonValue first = value[0];
        if (first.isString())
            return headlineOf(first.toString());
        if (first.isObject())
            return tellingValueOf(first.toObject());
    }
    return {};
}

} // namespace cairn

#include "prose.h"

#include <QRegularExpression>

#include <algorithm>

namespace cairn::memory {
namespace {

QString withoutStructure(const QString &text, const QRegularExpression &heading)
{
    static const QRegularExpression rule(R"(^[-*_]{3,}\s*$)");
    QStringList lines = text.split('\n');
    for (QString &line : lines) {
        line.replace(heading, "> ");
        if (rule.match(line).hasMatch())
            line.clear();
        if (line.startsWith("```"))
            line.replace('`', '\'');
    }
    return trim(lines.join('\n')).toString().replace("<!--", "&lt;!--").replace("-->", "--&gt;");
}

} // namespace

bool isBlank(QChar character)
{
    return character == QChar::ByteOrderMark || (character.isSpace() && character != u'\x85');
}

QStringView trim(QStringView text)
{
    while (!text.isEmpty() && isBlank(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && isBlank(text.back()))
        text.chop(1);
    return text;
}

QString withLineFeeds(QString text)
{
    return text.contains('\r') ? text.replace("\r\n", "\n").replace('\r', '\n') : text;
}

QString withoutLineBreaks(const QString &text)
{
    return withLineFeeds(text).replace('\n', ' ');
}

QString safeText(const QString &text)
{
    static const QRegularExpression heading(R"(^#++[\s\x{FEFF}]+)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression leadingRules(R"(\A(?:[\s\x{FEFF}]*+[-*_]{3,}+\h*+(?:\n|\z))++)",
                                                 QRegularExpression::UseUnicodePropertiesOption);
    // Trimming brings the first line to the margin, so which line that is must be settled first.
    const QString start =
        withLineFeeds(text).replace(QChar::Null, QChar::ReplacementCharacter).remove(leadingRules);
    return withoutStructure(trim(start).toString(), heading);
}

QString sanitisedLikePactx(const QString &text)
{
    static const QRegularExpression heading(R"(^#{1,6}\s+)");
    static const QRegularExpression tag("</?[a-zA-Z][^>]*+>");
    static const QRegularExpression scheme(R"(\b(?:javascript|vbscript|data):)",
                                           QRegularExpression::CaseInsensitiveOption);
    QString plain = withoutStructure(QString(text).replace("\r\n", "\n"), heading);
    // Past the last ">" no tag can end, and looking for one there would take quadratic time.
    const qsizetype end = plain.lastIndexOf('>') + 1;
    plain.replace(0, end, plain.first(end).replace(tag, "[tag-escaped]"));
    return plain.replace(scheme, "[url-scheme-blocked]:");
}

QString comparableText(const QString &text)
{
    QStringView rest = trim(text);
    if (!rest.isEmpty() && QStringView(u"-*•").contains(rest.front()))
        rest = trim(rest.sliced(1));
    return rest.toString().normalized(QString::NormalizationForm_C).toLower();
}

QString folded(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KD).toLower().removeIf([](QChar character) {
        return character.isMark();
    });
}

bool isPlaceholder(QStringView text)
{
    if (!text.startsWith('(') || !text.endsWith(')'))
        return false;
    int depth = 0;
    return std::ranges::all_of(text.chopped(1), [&depth](QChar character) {
        depth += character == '(' ? 1 : character == ')' ? -1 : 0;
        return depth > 0;
    });
}

QString numberedId(const QString &prefix, int number)
{
    return prefix + '-' + QString::number(number).rightJustified(3, '0');
}

bool isId(const QString &prefix, const QString &id)
{
    static const QRegularExpression number(R"(\A-(?!0+\z)[0-9]{3,4}\z)");
    return id.startsWith(prefix) && number.match(id.sliced(prefix.size())).hasMatch();
}

} // namespace cairn::memory

#include "searchquery.h"

#include "engine/base/text.h"

namespace cairn {
namespace {

/// The text without its accents, as the index sees it, and with every character still in place.
QString withoutAccents(QString text)
{
    constexpr char16_t firstAccented = 0xC0;
    for (QChar &c : text) {
        while (c.unicode() >= firstAccented && c.script() == QChar::Script_Latin
               && c.decompositionTag() == QChar::Canonical)
            c = c.decomposition().front();
    }
    return text;
}

} // namespace

SearchQuery::SearchQuery(const QString &text)
{
    static const QRegularExpression term(R"re(["“”]([^"“”]*)["“”]|[^\s"“”]+)re");
    static const QRegularExpression separator(R"([^\p{L}\p{N}\p{M}]+)");
    constexpr qsizetype longestQuery = 2000;

    QStringList phrases;
    QStringList patterns;
    const QString typed = text.left(longestQuery).normalized(QString::NormalizationForm_C);
    for (const QRegularExpressionMatch &match : term.globalMatch(typed)) {
        // Only letters and digits reach FTS5 and the pattern, so nothing typed can be syntax.
        const QStringList words =
            withoutAccents(match.captured()).split(separator, Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        // One Latin letter starts too many words to be worth looking for.
        const bool isOneLetter = words.last().size() == 1 && words.last().front().unicode() < 0x80;
        const bool isPrefix = !match.hasCaptured(1) && !isOneLetter;
        phrases += '"' + words.join(' ') + (isPrefix ? "\"*" : "\"");
        patterns += words.join(separator.pattern()) + (isPrefix ? "" : R"((?![\p{L}\p{N}]))");
    }
    m_expression = phrases.join(' ');
    m_pattern = QRegularExpression(R"((?<![\p{L}\p{N}])(?:)" + patterns.join('|') + ')',
                                   QRegularExpression::CaseInsensitiveOption);
}

QList<SearchQuery::Span> SearchQuery::spansIn(const QString &text) const
{
    QList<Span> spans;
    if (isEmpty())
        return spans;
    const QString plain = withoutAccents(text);
    for (const QRegularExpressionMatch &match : m_pattern.globalMatch(plain))
        spans += Span{match.capturedStart(), match.capturedLength()};
    return spans;
}

QString SearchQuery::snippetOf(const QString &text, qsizetype length) const
{
    const QString plain = withoutAccents(text);
    const qsizetype found = isEmpty() ? 0 : qMax(0, m_pattern.match(plain).capturedStart());
    const qsizetype lineStart = found == 0 ? 0 : text.lastIndexOf('\n', found) + 1;
    if (found - lineStart <= length / 3)
        return singleLine(QStringView(text).sliced(lineStart), length);

    qsizetype start = found - length / 3;
    while (start < found && !text[start].isSpace())
        ++start;
    return u'…' + singleLine(QStringView(text).sliced(start), length - 1);
}

} // namespace cairn

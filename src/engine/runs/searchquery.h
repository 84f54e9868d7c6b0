#pragma once

#include <QList>
#include <QRegularExpression>
#include <QString>

namespace cairn {

/// What a person typed into a search box. Every word must occur, as a word or the start of one;
/// "quoted words" must occur together. Case and accents are ignored, and nothing else is syntax.
class SearchQuery
{
public:
    struct Span
    {
        qsizetype start = 0;
        qsizetype length = 0;
    };

    explicit SearchQuery(const QString &text = {});

    bool isEmpty() const { return m_expression.isEmpty(); }
    /// For FTS5's MATCH.
    const QString &expression() const { return m_expression; }

    /// Where its words stand in `text`, for highlighting.
    QList<Span> spansIn(const QString &text) const;
    /// One line of `text` around the first word found, safe to show.
    QString snippetOf(const QString &text, qsizetype length = 120) const;

private:
    QString m_expression;
    QRegularExpression m_pattern;
};

} // namespace cairn

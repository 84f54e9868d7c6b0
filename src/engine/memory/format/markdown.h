#pragma once

#include "document.h"

#include <span>

/// As much of Markdown as the memory files give meaning to. Views point into the Document.
namespace cairn::memory {

struct Line
{
    enum class Kind { Text, Code, Comment };

    QStringView text; ///< Without its ending.
    qsizetype start = 0;
    Kind kind = Kind::Text;

    qsizetype end() const { return start + text.size(); }
    /// 0 if it is not a heading.
    qsizetype headingLevel() const;
};

using Lines = std::span<const Line>;

std::vector<Line> bodyLines(const Document &document);
/// The lines as one trimmed text, without comments.
QString textOf(Lines lines);

struct ListItem
{
    QString text; ///< Without its marker or the indent of its further lines.
    qsizetype start = 0;
    qsizetype end = 0;
    qsizetype openBox = -1; ///< The place of the space in its "[ ]".
};

QList<ListItem> listItems(Lines lines);
/// `text` after `marker`, its further lines indented so that they belong to it.
QString listItemText(const QString &marker, const QString &text);

} // namespace cairn::memory

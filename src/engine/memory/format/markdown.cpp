#include "markdown.h"

#include "prose.h"

#include <QRegularExpression>

#include <algorithm>

namespace cairn::memory {
namespace {

/// Marks code fences and comments. One that is never closed is plain text.
void markBlocks(std::vector<Line> &lines)
{
    bool commentsClose = true;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const bool isCode = line->text.startsWith(u"```");
        if (!isCode && !(commentsClose && line->text.startsWith(u"<!--")))
            continue;
        const auto last = std::find_if(line + (isCode ? 1 : 0), lines.end(), [=](const Line &at) {
            return isCode ? at.text.startsWith(u"```") : at.text.contains(u"-->");
        });
        if (last == lines.end()) {
            commentsClose &= isCode;
            continue;
        }
        for (auto inside = line; inside <= last; ++inside)
            inside->kind = isCode ? Line::Kind::Code : Line::Kind::Comment;
        line = last;
    }
}

qsizetype indentOf(QStringView line)
{
    const qsizetype spaces = std::ranges::find_if_not(line, isBlank) - line.begin();
    return spaces + line.first(spaces).count('\t');
}

} // namespace

qsizetype Line::headingLevel() const
{
    const qsizetype level =
        std::ranges::find_if(text, [](QChar at) { return at != '#'; }) - text.begin();
    return kind == Kind::Text && level < text.size() && isBlank(text[level]) ? level : 0;
}

std::vector<Line> bodyLines(const Document &document)
{
    std::vector<Line> lines;
    const QStringView text = document.text();
    for (qsizetype start = document.bodyStart(); start < text.size();) {
        const qsizetype feed = text.indexOf('\n', start);
        const QStringView line = text.first(feed < 0 ? text.size() : feed).sliced(start);
        lines.push_back({line.endsWith('\r') ? line.chopped(1) : line, start});
        start += line.size() + 1;
    }
    markBlocks(lines);
    return lines;
}

QString textOf(Lines lines)
{
    QString text;
    for (const Line &line : lines) {
        if (line.kind != Line::Kind::Comment)
            text.append(line.text).append('\n');
    }
    return trim(text).toString();
}

QList<ListItem> listItems(Lines lines)
{
    static const QRegularExpression marker(
        R"(^\h*+(?:-(?!-)|(?:[*+•]|\d{1,9}[.)])(?=\h))\h*+(?:\[(?:(\h)|[xX])\](?:\h++|$))?)");
    QList<ListItem> items;
    qsizetype itemIndent = -1; // Negative while no item is open.
    qsizetype blanks = 0;
    for (const Line &line : lines) {
        if (trim(line.text).isEmpty()) {
            ++blanks;
            continue;
        }
        const qsizetype gap = std::exchange(blanks, 0);
        const qsizetype indent = indentOf(line.text);
        const bool isText = line.kind == Line::Kind::Text && line.headingLevel() == 0;
        const bool isNested = itemIndent >= 0 && indent >= itemIndent + 2;
        const QRegularExpressionMatch match = marker.match(line.text.toString());
        if (isText && !isNested && match.hasMatch()) {
            itemIndent = indent;
            items.append({line.text.sliced(match.capturedEnd()).toString(), line.start, line.end(),
                          match.hasCaptured(1) ? line.start + match.capturedStart(1) : -1});
        } else if (isText && (isNested || (itemIndent >= 0 && gap == 0))) {
            const qsizetype margin = !isNested ? 0 : line.text.startsWith('\t') ? 1 : 2;
            items.last().text.append(QString(gap + 1, '\n')).append(line.text.sliced(margin));
            items.last().end = line.end();
        } else {
            itemIndent = -1;
        }
    }
    for (ListItem &item : items)
        item.text = trim(item.text).toString();
    items.removeIf([](const ListItem &item) { return item.text.isEmpty(); });
    return items;
}

QString listItemText(const QString &marker, const QString &text)
{
    static const QRegularExpression furtherLine("\n(?!\n)");
    return marker + QString(text).replace(furtherLine, "\n  ");
}

} // namespace cairn::memory

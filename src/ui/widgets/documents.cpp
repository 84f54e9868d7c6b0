#include "documents.h"

#include "diffrows.h"

#include "engine/base/text.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace cairn {
namespace {

constexpr qsizetype documentCharacters = 100'000;
/// Wrapping a line that has no spaces takes time by the square of its length.
constexpr qsizetype documentLineLength = 5000;

void shortenLine(QString &line, Filled &filled)
{
    if (line.size() <= documentLineLength)
        return;
    line = line.left(documentLineLength) + u'…';
    filled.shortened = true;
}

Filled fillWithLines(QTextDocument &document, QStringView text, const Syntax &syntax, int maxLines)
{
    if (text.endsWith('\n'))
        text.chop(text.endsWith(u"\r\n") ? 2 : 1);
    QStringList lines = visibleText(text.left(documentCharacters)).split('\n');
    maxLines = std::min(maxLines, documentLines);
    Filled filled{.shortened = text.size() > documentCharacters || lines.size() > maxLines};
    CodeRegion region{.syntax = syntax};
    for (int i = 0; i < lines.size() && i < maxLines; ++i) {
        shortenLine(lines[i], filled);
        region.add(i, lines[i]);
    }
    document.setPlainText(region.lines.join('\n'));
    if (!syntax.isPlain())
        filled.code += region;
    return filled;
}

QString diffPrefix(const DiffRow &row, int digits)
{
    const auto number = [digits](int value) {
        return (value > 0 ? QString::number(value) : QString()).rightJustified(digits + 1);
    };
    const QString numbers = digits > 0 ? number(row.oldNumber) + number(row.newNumber) : QString();
    // Spaces that do not break, so that a long word cannot leave its numbers behind.
    return QString(numbers + ' ' + row.sign() + ' ').replace(' ', QChar::Nbsp);
}

/// Wrapped lines and tab stops count from the end of the prefix.
QTextBlockFormat diffBlockFormat(qreal indent, qreal tabWidth)
{
    constexpr int deepestNesting = 16;
    QList<QTextOption::Tab> stops;
    for (int stop = 1; stop <= deepestNesting; ++stop)
        stops += QTextOption::Tab(indent + stop * tabWidth, QTextOption::LeftTab);
    QTextBlockFormat block;
    block.setLeftMargin(indent);
    block.setTextIndent(-indent);
    block.setTabPositions(stops);
    return block;
}

void insertDiffRow(QTextCursor &cursor, const DiffRow &row, const QString &prefix,
                   QTextBlockFormat block)
{
    const Theme theme;
    if (row.tone() != Tone::Plain)
        block.setBackground(theme.background(row.tone()));
    cursor.setBlockFormat(block);

    QTextCharFormat dim;
    dim.setForeground(theme.color(row.tone() == Tone::Plain ? Tone::Dim : row.tone()));
    QTextCharFormat changed;
    changed.setBackground(theme.emphasis(row.tone()));
    const QTextCharFormat plain = row.tone() == Tone::Dim ? dim : QTextCharFormat();
    cursor.insertText(prefix, dim);
    cursor.insertText(row.text.left(row.changeStart), plain);
    cursor.insertText(row.text.mid(row.changeStart, row.changeLength), changed);
    cursor.insertText(row.text.mid(row.changeStart + row.changeLength), plain);
}

} // namespace

void resetDocument(QTextDocument &document, const QFont &font)
{
    document.clear();
    document.setUndoRedoEnabled(false);
    document.setDefaultFont(font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(4 * QFontMetricsF(font).horizontalAdvance(' '));
    document.setDefaultTextOption(option);
}

Filled fillWithText(QTextDocument &document, const QString &text, int maxLines)
{
    resetDocument(document, QGuiApplication::font());
    return fillWithLines(document, text, {}, maxLines);
}

Filled fillWithCode(QTextDocument &document, const QString &text, const Syntax &syntax,
                    int maxLines)
{
    resetDocument(document, monospaceFont());
    return fillWithLines(document, text, syntax, maxLines);
}

Filled fillWithDiff(QTextDocument &document, const TextDiff &diff, const QString &fileName,
                    int maxLines)
{
    resetDocument(document, monospaceFont());
    DiffRows rows = unifiedRows(diff);
    const int digits = numberDigits(rows);
    const QString blank = diffPrefix({}, digits);
    const qreal indent = QFontMetricsF(document.defaultFont()).horizontalAdvance(blank);
    const QTextBlockFormat block =
        diffBlockFormat(indent, document.defaultTextOption().tabStopDistance());

    Filled filled;
    CodeRegion all{.syntax = Syntax::ofFile(fileName), .column = int(blank.size())};
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    maxLines = std::min(maxLines, documentLines);
    for (int i = 0; i < rows.size() && i < maxLines && cursor.position() < documentCharacters;
         ++i) {
        if (i > 0)
            cursor.insertBlock();
        shortenLine(rows[i].text, filled);
        insertDiffRow(cursor, rows[i], diffPrefix(rows[i], digits), block);
        all.add(i, rows[i].text);
    }
    cursor.endEditBlock();
    filled.shortened |= all.lines.size() < rows.size();
    filled.code = diffRegions(all, [&rows](int row) -> const DiffRow & { return rows[row]; });
    return filled;
}

QList<QTextLayout::FormatRange> formatsOf(const LineSpans &spans, const Theme &theme)
{
    QList<QTextLayout::FormatRange> ranges;
    for (const Span &span : spans) {
        QTextCharFormat format;
        format.setForeground(theme.syntax(span.kind));
        ranges += {span.offset, span.length, format};
    }
    return ranges;
}

void applyHighlights(QTextDocument &document, const Highlights &highlights)
{
    if (highlights.isEmpty())
        return;
    const Theme theme;
    for (const auto &[number, spans] : highlights.asKeyValueRange()) {
        if (const QTextBlock block = document.findBlockByNumber(number); block.isValid())
            block.layout()->setFormats(formatsOf(spans, theme));
    }
    document.markContentsDirty(0, document.characterCount());
}

} // namespace cairn

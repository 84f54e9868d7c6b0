#include "documents.h"
#include "spacing.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

namespace cairn {
namespace {

constexpr qsizetype longestMarkdown = 100'000;

/// Qt's importer and layout are slow on huge tables, deep nesting and thousands of small parts.
bool isAffordableMarkdown(const QString &markdown)
{
    static const QRegularExpression deepOrUnbroken(
        R"(^(?:[ \t]*+(?:>|[-+*][ \t]|\d+[.)][ \t])){16}|(?<!\S)\S{5000})",
        QRegularExpression::MultilineOption);
    const auto marks = std::ranges::count_if(markdown, [](QChar c) {
        return c == '*' || c == '_' || c == '`' || c == '~' || c == '[' || c == '@' || c == ':';
    });
    if (marks > 4000 || markdown.count("```") + markdown.count("~~~") > 300
        || markdown.size() > longestMarkdown || markdown.count('\n') > documentLines
        || markdown.count('&') > 2000 || markdown.count("![") > 200
        || markdown.contains(deepOrUnbroken)) {
        return false;
    }
    // Short rows are filled up to the width of their table.
    qsizetype cells = 0;
    qsizetype columns = 0;
    for (const QStringView line : qTokenize(markdown, u'\n')) {
        columns = line.trimmed().isEmpty() ? 0 : std::max(columns, line.count('|'));
        cells += columns;
    }
    return cells <= 3000;
}

bool isCodeBlock(const QTextBlock &block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

QString fenceTagOf(const QTextBlock &block)
{
    return block.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage);
}

struct TextPiece
{
    int position = 0;
    QString text;
    QTextCharFormat format;
};

/// Last first, so that changing one does not move those that follow in the list.
QList<TextPiece> piecesOf(const QTextDocument &document)
{
    QList<TextPiece> pieces;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            pieces.prepend({fragment.position(), fragment.text(), fragment.charFormat()});
        }
    }
    return pieces;
}

void restylePiece(QTextCursor &cursor, const TextPiece &piece, const Theme &theme)
{
    cursor.setPosition(piece.position);
    const bool inCodeBlock = isCodeBlock(cursor.block());
    const int heading = cursor.blockFormat().headingLevel();
    cursor.setPosition(piece.position + int(piece.text.size()), QTextCursor::KeepAnchor);

    QTextCharFormat format = piece.format;
    // An entity such as &#x202E; has only now become a hidden character.
    QString text = visibleText(QString(piece.text).replace(QChar::LineSeparator, '\n'))
                       .replace('\n', QChar::LineSeparator);
    if (format.isImageFormat()) {
        const QString address = format.toImageFormat().name();
        text = Tr::tr("[image: %1]").arg(singleLine(address, 80));
        format = {};
        format.setAnchor(true);
        format.setAnchorHref(address);
    }
    if (inCodeBlock || format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)) {
        format.setFontFamilies(monospaceFont().families());
        format.clearProperty(QTextFormat::FontPointSize);
        format.clearProperty(QTextFormat::FontPixelSize);
        if (!inCodeBlock)
            format.setBackground(theme.surface());
    }
    if (heading > 0) {
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.setFontPointSize(headingFont(heading == 1   ? 1.3
                                            : heading == 2 ? 1.15
                                                           : 1)
                                    .pointSizeF());
    }
    if (format.hasProperty(QTextFormat::AnchorHref))
        format.setForeground(theme.color(Tone::Accent));
    else if (cursor.blockFormat().hasProperty(QTextFormat::BlockQuoteLevel))
        format.setForeground(theme.dimText());

    if (text == piece.text)
        cursor.setCharFormat(format);
    else
        cursor.insertText(text, format);
}

void restyleBlock(const QTextBlock &block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    int above = block.textList() ? spacing::tight : spacing::normal;
    if (isCodeBlock(block)) {
        above = 0;
        format.setNonBreakableLines(false);
    } else if (format.headingLevel() > 0) {
        above = spacing::wide;
    }
    if (const int depth = format.intProperty(QTextFormat::BlockQuoteLevel); depth > 0) {
        format.setLeftMargin(depth * spacing::wide);
        format.setRightMargin(0);
    }
    format.setTopMargin(block.position() == 0 || cursor.currentTable() ? 0 : above);
    format.setBottomMargin(0);
    cursor.setBlockFormat(format);
}

void restyleTable(QTextTable &table, const Theme &theme)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(theme.divider());
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(spacing::tight);
    format.setTopMargin(spacing::normal);
    table.setFormat(format);

    // After some blocks Qt starts the first cell with an empty line, and forgets that it is bold.
    QTextCursor corner = table.cellAt(0, 0).firstCursorPosition();
    if (corner.block().length() == 1 && corner != table.cellAt(0, 0).lastCursorPosition())
        corner.deleteChar();
    corner.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    corner.mergeCharFormat(bold);

    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat header = cell.format();
        header.setBackground(theme.surface());
        cell.setFormat(header);
    }
}

/// Only a frame can have padding. The empty blocks that it leaves on each side are its margins.
void frameCode(const QTextBlock &first, const QTextBlock &last, const Theme &theme)
{
    const QTextBlockFormat line = first.blockFormat();
    QTextCursor cursor(first);
    cursor.setPosition(last.position() + last.length() - 1, QTextCursor::KeepAnchor);
    QTextFrameFormat box;
    box.setBackground(theme.surface());
    box.setPadding(spacing::normal);
    const QTextFrame *frame = cursor.insertFrame(box);
    frame->firstCursorPosition().setBlockFormat(line);

    for (const auto &[position, height] : {std::pair(frame->firstPosition() - 1, spacing::normal),
                                           std::pair(frame->lastPosition() + 1, 1)}) {
        QTextBlockFormat margin;
        margin.setLineHeight(height, QTextBlockFormat::FixedHeight);
        cursor.setPosition(position);
        cursor.setBlockFormat(margin);
    }
}

void frameAllCode(QTextDocument &document, const Theme &theme)
{
    for (int number = document.blockCount() - 1; number >= 0; --number) {
        const QTextBlock last = document.findBlockByNumber(number);
        if (!isCodeBlock(last))
            continue;
        QTextBlock first = last;
        while (isCodeBlock(first.previous()) && fenceTagOf(first.previous()) == fenceTagOf(last))
            first = first.previous();
        number = first.blockNumber();
        frameCode(first, last, theme);
    }
}

QList<CodeRegion> fencesOf(const QTextDocument &document)
{
    QList<CodeRegion> regions;
    QString previous;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QString tag = fenceTagOf(block);
        if (!tag.isEmpty() && tag != previous)
            regions += {.syntax = Syntax::ofTag(tag)};
        if (!tag.isEmpty())
            regions.last().add(block.blockNumber(), block.text());
        previous = tag;
    }
    return regions;
}

} // namespace

Filled fillWithMarkdown(QTextDocument &document, const QString &markdown)
{
    const QString shown = visibleText(markdown.left(longestMarkdown + 1));
    if (markdown.size() > longestMarkdown || !isAffordableMarkdown(shown))
        return fillWithText(document, markdown);

    // Laying an image out would load it, so there is no layout until the images are gone.
    document.setLayoutEnabled(false);
    resetDocument(document, QGuiApplication::font());
    document.setIndentWidth(spacing::section);
    // Outside an edit block, the importer measures a whole paragraph again for each word added.
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    // Qt's dialect has an unnamed flag that makes _this_ underlined, where GitHub makes it italic.
    constexpr int underlines = 0x4000;
    document.setMarkdown(
        shown,
        QTextDocument::MarkdownFeatures::fromInt(
            (QTextDocument::MarkdownDialectGitHub | QTextDocument::MarkdownNoHTML) & ~underlines));

    cursor.endEditBlock(); // only now does the document know its tables

    const Theme theme;
    cursor.beginEditBlock();
    for (const TextPiece &piece : piecesOf(document))
        restylePiece(cursor, piece, theme);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        restyleBlock(block);
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            restyleTable(*table, theme);
    }
    frameAllCode(document, theme);
    cursor.endEditBlock();
    document.setLayoutEnabled(true);
    return {.code = fencesOf(document)};
}

} // namespace cairn

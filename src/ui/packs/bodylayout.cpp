#include "bodylayout.h"

#include "model/common/formats.h"
#include "ui/widgets/documents.h"
#include "ui/widgets/linepainter.h"
#include "ui/widgets/spacing.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>
#include <QTextDocumentFragment>

namespace cairn {
namespace {

using SectionKind = BodySection::Kind;

Filled fillWithSection(QTextDocument &document, const BodySection &section)
{
    switch (section.kind) {
    case SectionKind::Markdown:
        return fillWithMarkdown(document, section.text);
    case SectionKind::Code:
        return fillWithCode(document, section.text, Syntax::ofFile(section.fileName));
    case SectionKind::Diff:
        return fillWithDiff(document, section.diff, section.fileName);
    case SectionKind::Damage:
        return fillWithText(document, formats::sentence({ErrorCode::Damaged, section.text}));
    default:
        return fillWithText(document, section.text);
    }
}

Tone toneOf(const BodySection &section)
{
    return section.kind == SectionKind::Damage ? Tone::Error
           : section.kind == SectionKind::Note ? Tone::Dim
                                               : Tone::Plain;
}

QAbstractTextDocumentLayout::Selection markedAs(const QTextCursor &cursor, const QBrush &text,
                                                const QBrush &background)
{
    QTextCharFormat format;
    format.setForeground(text);
    format.setBackground(background);
    return {cursor, format};
}

} // namespace

BodyLayout::BodyLayout(std::shared_ptr<const TurnBody> body, const SearchQuery &query,
                       bool framesProse)
    : m_body(std::move(body)), m_query(query)
{
    for (const BodySection &section : m_body->sections) {
        Block block{.section = &section, .document = std::make_unique<QTextDocument>()};
        block.document->setDocumentMargin(0);
        const Filled filled = fillWithSection(*block.document, section);
        block.matches = query.spansIn(block.document->toPlainText());
        block.shortened = filled.shortened || section.shortened;
        const bool isProse =
            section.kind == SectionKind::Markdown || section.kind == SectionKind::Prose;
        block.framed = isProse ? framesProse : section.kind != SectionKind::Note;
        m_code << filled.code;
        m_blocks.push_back(std::move(block));
    }
    if (std::ranges::all_of(m_code, &QList<CodeRegion>::isEmpty))
        m_code.clear();
}

void BodyLayout::setWidth(int width)
{
    m_width = width;
    const int line = QFontMetrics(smallFont()).height() + spacing::tight;
    int top = 0;
    const auto next = [&](int height) {
        return QRect(0, std::exchange(top, top + height), width, height);
    };
    for (Block &block : m_blocks) {
        top += &block == m_blocks.data() ? 0 : spacing::tight;
        block.heading = next(block.section->heading.isEmpty() ? 0 : line);
        const int side = block.framed && block.section->kind != SectionKind::Diff ? spacing::normal
                                                                                  : block.framed;
        const int above = block.framed ? spacing::tight + 1 : 0;
        block.document->setTextWidth(width - 2 * side);
        const bool empty = block.document->isEmpty();
        block.frame = next(empty ? 0 : qCeil(block.document->size().height()) + 2 * above);
        block.text = block.frame.adjusted(side, above, -side, -above);
        block.showAll = next(block.shortened ? line + spacing::tight : 0);
    }
    m_height = top;
}

void BodyLayout::applyCode(const QList<Highlights> &highlights)
{
    for (qsizetype section = 0; section < highlights.size(); ++section)
        applyHighlights(*m_blocks.at(section).document, highlights.at(section));
}

void BodyLayout::paintFurniture(QPainter &painter, const Block &block) const
{
    const Theme theme;
    const BodySection &section = *block.section;
    LinePainter(painter, block.heading)
        .text(section.heading, smallFont(), Tone::Dim, LinePainter::Side::Left, m_query,
              Qt::ElideMiddle);
    if (section.kind == SectionKind::Damage) {
        paintRounded(painter, block.frame, theme.background(Tone::Error),
                     theme.emphasis(Tone::Error));
    } else if (block.framed && !block.frame.isEmpty()) {
        const QColor base = QGuiApplication::palette().color(QPalette::Base);
        paintRounded(painter, block.frame,
                     section.kind == SectionKind::Code ? theme.surface() : base, theme.divider());
    }
    if (block.shortened) {
        LinePainter line(painter, block.showAll);
        line.text(Tr::tr("Shortened. Show all…"), smallFont(), Tone::Accent);
        line.text(section.laterMatch, smallFont(), Tone::Dim, LinePainter::Side::Left, m_query);
    }
}

void BodyLayout::paint(QPainter &painter, const QRect &clip, BodyPoint from, BodyPoint to) const
{
    const Theme theme;
    for (int section = 0; section < int(m_blocks.size()); ++section) {
        const Block &block = m_blocks[section];
        paintFurniture(painter, block);
        if (block.frame.isEmpty() || !block.text.intersects(clip))
            continue;

        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, theme.color(toneOf(*block.section)));
        context.clip = clip.intersected(block.text).translated(-block.text.topLeft());
        for (const SearchQuery::Span &span : block.matches) {
            const QTextCursor word = cursorBetween(section, {section, int(span.start)},
                                                   {section, int(span.start + span.length)});
            context.selections << markedAs(word, theme.color(Tone::Plain),
                                           theme.emphasis(Tone::Warning));
        }
        if (const QTextCursor chosen = cursorBetween(section, from, to); chosen.hasSelection()) {
            context.selections << markedAs(chosen, context.palette.highlightedText(),
                                           context.palette.highlight());
        }
        painter.save();
        painter.translate(block.text.topLeft());
        painter.setClipRect(context.clip, Qt::IntersectClip);
        block.document->documentLayout()->draw(&painter, context);
        painter.restore();
    }
}

QTextCursor BodyLayout::cursorBetween(int section, BodyPoint from, BodyPoint to) const
{
    if (section < from.section || section > to.section || from == to)
        return {};
    QTextDocument *document = m_blocks.at(section).document.get();
    const int last = document->characterCount() - 1;
    QTextCursor cursor(document);
    cursor.setPosition(section == from.section ? std::min(from.position, last) : 0);
    cursor.setPosition(section == to.section ? std::min(to.position, last) : last,
                       QTextCursor::KeepAnchor);
    return cursor;
}

BodyPoint BodyLayout::pointNearest(QPoint position) const
{
    for (int section = 0; section < int(m_blocks.size()); ++section) {
        const Block &block = m_blocks[section];
        if (position.y() < block.text.top())
            return {section, 0};
        if (position.y() <= block.text.bottom()) {
            const QPoint inside = position - block.text.topLeft();
            return {section,
                    std::max(0, block.document->documentLayout()->hitTest(inside, Qt::FuzzyHit))};
        }
    }
    return BodyPoint::end();
}

std::pair<BodyPoint, BodyPoint> BodyLayout::wordAt(BodyPoint point) const
{
    if (point.section >= int(m_blocks.size()))
        return {point, point};
    QTextCursor cursor(m_blocks[point.section].document.get());
    cursor.setPosition(point.position);
    cursor.select(QTextCursor::WordUnderCursor);
    return {{point.section, cursor.selectionStart()}, {point.section, cursor.selectionEnd()}};
}

QString BodyLayout::textBetween(BodyPoint from, BodyPoint to) const
{
    QStringList parts;
    for (int section = 0; section < int(m_blocks.size()); ++section) {
        if (const QTextCursor cursor = cursorBetween(section, from, to); cursor.hasSelection())
            parts << cursor.selection().toPlainText();
    }
    return parts.join('\n');
}

QString BodyLayout::linkAt(QPoint position) const
{
    for (const Block &block : m_blocks) {
        if (block.text.contains(position))
            return block.document->documentLayout()->anchorAt(position - block.text.topLeft());
    }
    return {};
}

int BodyLayout::showAllAt(QPoint position) const
{
    const auto found = std::ranges::find_if(m_blocks, [position](const Block &block) {
        return block.shortened && block.showAll.contains(position);
    });
    return found == m_blocks.end() ? -1 : int(found - m_blocks.begin());
}

int BodyLayout::firstMatchTop() const
{
    for (const Block &block : m_blocks) {
        if (!block.matches.isEmpty()) {
            const int position = int(block.matches.first().start);
            const QTextBlock paragraph = block.document->findBlock(position);
            const QRectF area = block.document->documentLayout()->blockBoundingRect(paragraph);
            const QTextLine line =
                paragraph.layout()->lineForTextPosition(position - paragraph.position());
            return block.text.top() + qRound(area.top() + (line.isValid() ? line.y() : 0));
        }
        if (!block.section->laterMatch.isEmpty())
            return block.showAll.top();
    }
    return 0;
}

} // namespace cairn

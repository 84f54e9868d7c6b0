#include "turndelegate.h"

#include "model/compare/placeline.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/linepainter.h"
#include "ui/widgets/spacing.h"

#include <QAbstractItemView>
#include <QPainter>

namespace cairn {
namespace {

/// The room of an icon and its gap, by which a body is indented.
constexpr int iconColumn = spacing::icon + (spacing::tight + spacing::normal) / 2;

QString iconNameOf(const Turn &turn)
{
    switch (turn.kind) {
    case Turn::Kind::Prompt:
        return "person";
    case Turn::Kind::Reply:
        return "stars";
    case Turn::Kind::Reasoning:
        return "lightbulb";
    case Turn::Kind::Notice:
        return "info-circle";
    case Turn::Kind::Compaction:
        return "arrows-collapse";
    case Turn::Kind::Document:
        return "file-earmark-text";
    case Turn::Kind::ToolCall:
        break;
    }
    return iconNameOfCall(turn.action, turn.failed);
}

Tone toneOf(Standing standing)
{
    return standing.abandoned ? Tone::Warning : standing.copied ? Tone::Dim : Tone::Special;
}

QString childLinkText()
{
    return TurnDelegate::tr("Open sub-agent");
}

void paintLineCounts(LinePainter &line, const TurnBody &body)
{
    const auto count = [&line](const QString &sign, int lines, Tone tone) {
        if (lines > 0)
            line.text(sign + QLocale().toString(lines), smallFont(), tone,
                      LinePainter::Side::Right);
    };
    count("−", body.removedLines, Tone::Removed);
    count("+", body.addedLines, Tone::Added);
}

} // namespace

TurnDelegate::TurnDelegate(ConversationModel *model, QObject *parent)
    : QAbstractItemDelegate(parent), m_model(model)
{
    connect(model, &QAbstractItemModel::modelReset, this, [this] {
        m_layouts.clear();
        m_highlighting.cancel();
        m_anchor = m_focus = {};
    });
    connect(model, &QAbstractItemModel::rowsRemoved, this, [this] {
        if (selection().second.row >= m_model->rowCount())
            select({}, {});
        keepLayouts(0, m_model->rowCount() - 1);
    });
}

int TurnDelegate::foldedHeight()
{
    return QFontMetrics(QGuiApplication::font()).height() + spacing::normal;
}

bool TurnDelegate::prepare(int row, int width)
{
    if (!m_model->isOpen(row))
        return true;
    const std::shared_ptr<const TurnBody> body = m_model->bodyAt(row);
    if (!body)
        return false;
    std::shared_ptr<BodyLayout> &layout = m_layouts[row];
    if (!layout || layout->body() != body) {
        const bool isMessage = Turn{.kind = m_model->conversation()->kindAt(row)}.isMessage();
        layout = std::make_shared<BodyLayout>(body, m_model->query(), !isMessage);
    }
    if (const int room = geometryOf(row, {0, 0, width, 0}).body.width(); layout->width() != room)
        layout->setWidth(room);
    return true;
}

void TurnDelegate::highlightCode(const QList<int> &rows)
{
    for (const int row : rows) {
        const auto found = m_layouts.find(row);
        if (m_highlighting.isRunning() || found == m_layouts.end())
            continue;
        const QList<QList<CodeRegion>> code = found->second->takeCode();
        if (code.isEmpty())
            continue;
        m_highlighting.start(
            [code](const Progress &progress) {
                QList<Highlights> sections;
                for (const QList<CodeRegion> &regions : code)
                    sections << highlight(regions, progress);
                return sections;
            },
            [this, waiting = std::weak_ptr(found->second)](const QList<Highlights> &sections) {
                if (const auto layout = waiting.lock())
                    layout->applyCode(sections);
                emit highlighted();
            });
    }
}

void TurnDelegate::keepLayouts(int first, int last)
{
    std::erase_if(m_layouts, [&](const auto &held) {
        const auto [from, to] = selectionIn(held.first);
        return (held.first < first || held.first > last) && from == to;
    });
}

const BodyLayout *TurnDelegate::layoutOf(int row) const
{
    const auto found = m_layouts.find(row);
    return found != m_layouts.end() && m_model->isOpen(row) ? found->second.get() : nullptr;
}

TurnDelegate::Geometry TurnDelegate::geometryOf(int row, const QRect &rect) const
{
    const Turn turn = m_model->conversation()->turnAt(row);
    const BodyLayout *layout = layoutOf(row);
    const bool isCard = layout && turn.kind == Turn::Kind::Prompt;
    const int margin = isCard ? spacing::normal : 0;
    // Lines much longer than this are hard to read.
    const int widest = 150 * QFontMetrics(QGuiApplication::font()).averageCharWidth();
    const int width = std::clamp(rect.width() - 2 * spacing::normal, 8 * iconColumn, widest);
    const bool hasHeader = !layout || turn.kind != Turn::Kind::Reply || turn.standing != Standing();

    Geometry parts;
    parts.card = {rect.x() + spacing::normal, rect.y() + margin, width, foldedHeight()};
    parts.header = parts.card.adjusted(spacing::normal, 0, -spacing::normal, 0);
    if (!hasHeader)
        parts.header.setHeight(0);
    if (isCard)
        parts.header.translate(0, spacing::tight / 2);
    if (!turn.childRun.isEmpty()) {
        parts.childLink = parts.header;
        parts.childLink.setLeft(parts.header.right() - iconColumn
                                - QFontMetrics(smallFont()).horizontalAdvance(childLinkText()));
    }
    if (layout) {
        const int top = parts.header.y() + (hasHeader ? foldedHeight() : spacing::normal);
        parts.body = {parts.header.x() + iconColumn, top, parts.header.width() - iconColumn,
                      layout->height()};
        parts.card.setBottom(parts.body.bottom() + spacing::normal);
    }
    parts.height = parts.card.height() + 2 * margin;
    return parts;
}

void TurnDelegate::select(TextPoint anchor, TextPoint focus)
{
    m_anchor = anchor;
    m_focus = focus;
    emit repaintNeeded();
}

std::pair<BodyPoint, BodyPoint> TurnDelegate::selectionIn(int row) const
{
    const auto [from, to] = selection();
    if (row < from.row || row > to.row)
        return {};
    return {row == from.row ? from.inBody : BodyPoint(),
            row == to.row ? to.inBody : BodyPoint::end()};
}

QString TurnDelegate::selectedText() const
{
    const auto [from, to] = selection();
    QStringList parts;
    for (int row = from.row; from != to && row <= to.row; ++row) {
        const Turn turn = m_model->conversation()->turnAt(row);
        const auto [start, end] = selectionIn(row);
        if (row > from.row && !turn.isMessage())
            parts << turn.label + ' ' + turn.subject;
        if (const BodyLayout *layout = layoutOf(row))
            parts << layout->textBetween(start, end);
    }
    parts.removeAll(QString());
    return parts.join('\n');
}

void TurnDelegate::paintHeader(QPainter &painter, int row, const Turn &turn,
                               const Geometry &parts) const
{
    using Side = LinePainter::Side;
    const QFont plain = QGuiApplication::font();
    const bool isCall = turn.kind == Turn::Kind::ToolCall;
    const Tone tone = turn.failed                       ? Tone::Error
                      : turn.kind == Turn::Kind::Prompt ? Tone::Accent
                                                        : Tone::Dim;
    LinePainter line(painter, parts.header);
    if (!turn.childRun.isEmpty()) {
        line.icon("arrow-right", Tone::Accent, Side::Right);
        line.text(childLinkText(), smallFont(), Tone::Accent, Side::Right);
    }
    if (turn.kind == Turn::Kind::Prompt) {
        const QTime time = turn.time.toDateTime().toLocalTime().time();
        line.text(time.toString("HH:mm"), smallFont(), Tone::Dim, Side::Right);
    }
    line.badge(turn.standingName(), toneOf(turn.standing));
    line.badge(turn.failure, turn.failed ? Tone::Error : Tone::Warning);
    if (const auto body = m_model->bodyAt(row); body && !turn.failed)
        paintLineCounts(line, *body);

    if (!turn.isMessage())
        line.icon(m_model->isOpen(row) ? "chevron-down" : "chevron-right", Tone::Dim);
    line.icon(iconNameOf(turn), tone);
    line.text(turn.label, isCall || turn.kind == Turn::Kind::Prompt ? headingFont() : plain, tone,
              Side::Left, isCall ? m_model->query() : SearchQuery());
    if (turn.isMessage() && layoutOf(row))
        return;
    const bool isPath = turn.action == Action::Read || turn.action == Action::Write;
    const bool isCode = isPath || turn.action == Action::Command || turn.action == Action::Search;
    line.text(turn.subject, isCode ? monospaceFont() : plain,
              turn.action == Action::Write ? Tone::Plain : Tone::Dim, Side::Left, m_model->query(),
              isPath ? Qt::ElideMiddle : Qt::ElideRight);
}

void TurnDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const Theme theme;
    const int row = index.row();
    const Turn turn = m_model->conversation()->turnAt(row);
    const Geometry parts = geometryOf(row, option.rect);
    const auto *view = qobject_cast<const QAbstractItemView *>(option.widget);
    const bool isCurrent = view && view->currentIndex() == index;
    const QColor ring =
        option.state & QStyle::State_HasFocus ? theme.color(Tone::Accent) : QColor();

    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    if (turn.kind == Turn::Kind::Prompt)
        paintRounded(*painter, parts.card, theme.background(Tone::Accent));
    QRect line = parts.card;
    line.setHeight(foldedHeight());
    if (!turn.isMessage() && isCurrent)
        paintRounded(*painter, line, theme.selection(), ring.isValid() ? ring : theme.selection());
    else if (!turn.isMessage() && (option.state & QStyle::State_MouseOver))
        paintRounded(*painter, line, theme.surface());
    if (turn.isMessage() && isCurrent) {
        painter->fillRect(parts.card.x() - spacing::tight, parts.card.y(), 2, parts.card.height(),
                          ring.isValid() ? ring : theme.emphasis(Tone::Accent));
    }
    if (turn.standing != Standing()) {
        painter->fillRect(option.rect.x(), option.rect.y(), 3, option.rect.height(),
                          theme.emphasis(toneOf(turn.standing)));
    }

    if (parts.header.isEmpty()) {
        const int textHeight = foldedHeight() - spacing::normal;
        LinePainter(*painter, {parts.header.x(), parts.body.y(), iconColumn, textHeight})
            .icon(iconNameOf(turn), Tone::Special);
    } else {
        paintHeader(*painter, row, turn, parts);
    }
    if (const BodyLayout *layout = layoutOf(row)) {
        const QRect visible = view ? view->viewport()->rect() : option.rect;
        const auto [from, to] = selectionIn(row);
        painter->translate(parts.body.topLeft());
        layout->paint(*painter, visible.translated(-parts.body.topLeft()), from, to);
    }
    painter->restore();
}

QSize TurnDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {option.rect.width(), geometryOf(index.row(), option.rect).height};
}

} // namespace cairn

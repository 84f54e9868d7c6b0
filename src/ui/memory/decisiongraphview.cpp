#include "decisiongraphview.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/icons.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>
#include <QToolTip>

namespace cairn {
namespace {

constexpr int laneWidth = spacing::wide;
constexpr int linkWidth = 2 * spacing::section;
constexpr qreal dotRadius = 4.5;
constexpr qreal decisionShare = 0.55;

/// Draws `path` with an arrow head at its end, pointing along the unit vector `direction`.
void drawArrow(QPainter &painter, const QPainterPath &path, QPointF direction, const QPen &pen)
{
    painter.strokePath(path, pen);
    const QPointF tip = path.currentPosition();
    const QPointF across(-direction.y(), direction.x());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{tip + direction, tip - 6 * direction + 3.5 * across,
                                  tip - 6 * direction - 3.5 * across});
}

/// The id and state on one line, so that the title has the whole width and two lines below.
void paintCardText(QPainter &painter, const QRect &rect, const MemoryRow &row, const Theme &theme)
{
    const QFont font = QGuiApplication::font();
    const QString title = singleLine(row.title);
    QTextLayout layout(title, font);
    layout.beginLayout();
    QTextLine wrapped = layout.createLine();
    wrapped.setLineWidth(rect.width());
    const QString rest = title.mid(wrapped.textLength());
    layout.endLayout();

    const int lineHeight = QFontMetrics(font).height();
    const int top = rect.center().y() + 1 - (rest.isEmpty() ? 2 : 3) * lineHeight / 2;
    const auto write = [&](const QString &text, int line, int indent, const QFont &face,
                           Tone tone) {
        const QRect place(rect.left() + indent, top + line * lineHeight, rect.width() - indent,
                          lineHeight);
        painter.setFont(face);
        painter.setPen(theme.color(tone));
        painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, place.width()));
    };
    const Tone tone = row.state == MemoryRow::State::Retired ? Tone::Dim : Tone::Plain;
    const QString label = singleLine(row.label);
    write(label, 0, 0, headingFont(), tone);
    write(singleLine(row.detail), 0,
          painter.fontMetrics().horizontalAdvance(label) + spacing::normal, smallFont(), Tone::Dim);
    write(title.chopped(rest.size()).trimmed(), 1, 0, font, tone);
    write(rest, 2, 0, font, tone);
}

} // namespace

DecisionGraphView::DecisionGraphView(QWidget *parent) : MemoryList(tr("Graph of decisions"), parent)
{
    setAccessibleDescription(tr(
        "Up and Down choose a decision; Right and Left go through the requirements that it satisfies."));
}

void DecisionGraphView::setGraph(const DecisionGraph &graph)
{
    const QString requirement = m_requirement;
    m_graph = graph;
    setRows(graph.rows);
    const bool isStillThere =
        std::ranges::any_of(graph.targets, [&requirement](const DecisionGraph::Target &target) {
            return target.requirement.key == requirement;
        });
    m_requirement = isStillThere ? requirement : QString();
    viewport()->update();
}

QRect DecisionGraphView::decisionRect(int row) const
{
    const int right = m_graph.targets.isEmpty()
                          ? viewport()->width() - spacing::pane
                          : int(viewport()->width() * decisionShare) - linkWidth / 2;
    return cardRect(m_graph.nodes[row].slot, spacing::wide + m_graph.lanes * laneWidth, right);
}

QRect DecisionGraphView::targetRect(int target) const
{
    return cardRect(m_graph.targets[target].slot,
                    int(viewport()->width() * decisionShare) + linkWidth / 2,
                    viewport()->width() - spacing::pane);
}

int DecisionGraphView::heightOfRow(int row) const
{
    return m_graph.nodes.value(row).height * slotHeight();
}

void DecisionGraphView::currentChanged(const QModelIndex &now, const QModelIndex &previous)
{
    m_requirement.clear();
    MemoryList::currentChanged(now, previous);
    viewport()->update();
}

void DecisionGraphView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Right || key == Qt::Key_Left)
        moveAmongRequirements(key == Qt::Key_Right ? 1 : -1);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !m_requirement.isEmpty())
        emit requirementOpened(QString(m_requirement));
    else
        MemoryList::keyPressEvent(event);
}

void DecisionGraphView::mousePressEvent(QMouseEvent *event)
{
    const int target = targetAt(event->position().toPoint());
    if (target < 0)
        MemoryList::mousePressEvent(event);
    chooseRequirement(m_graph.targets.value(target).requirement.key);
}

void DecisionGraphView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const int target = targetAt(event->position().toPoint()); target >= 0)
        emit requirementOpened(m_graph.targets.value(target).requirement.key);
    else
        MemoryList::mouseDoubleClickEvent(event);
}

bool DecisionGraphView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        if (const int target = targetAt(help->pos()); target >= 0) {
            const MemoryRow &row = m_graph.targets.at(target).requirement;
            QToolTip::showText(help->globalPos(),
                               formats::plainToolTip(row.title + '\n' + row.detail), viewport());
            return true;
        }
    }
    // A drag that began on a requirement would choose the decision beside it.
    if (event->type() == QEvent::MouseMove && !m_requirement.isEmpty())
        return true;
    return MemoryList::viewportEvent(event);
}

void DecisionGraphView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const int chosenRow = m_requirement.isEmpty() ? currentIndex().row() : -1;
    const auto isInView = [this](qreal from, qreal to) {
        return std::max(from, to) >= -slotHeight()
               && std::min(from, to) <= viewport()->height() + slotHeight();
    };
    for (int row = 0; row < m_graph.nodes.size(); ++row) {
        const DecisionGraph::Node &node = m_graph.nodes.at(row);
        const qreal y = dotOf(row).y();
        if (node.successor >= 0 && isInView(y, dotOf(node.successor).y()))
            paintRail(painter, row);
        if (!node.targets.isEmpty()
            && isInView(targetRect(node.targets.first()).top(), y + heightOfRow(row))) {
            paintLinks(painter, row, row == chosenRow);
        }
    }
    for (int row = 0; row < m_graph.nodes.size(); ++row) {
        if (decisionRect(row).intersects(viewport()->rect())) {
            paintDot(painter, row);
            paintCard(painter, decisionRect(row), m_graph.rows.at(row), row == chosenRow);
        }
    }
    for (int target = 0; target < m_graph.targets.size(); ++target) {
        const MemoryRow &row = m_graph.targets.at(target).requirement;
        if (targetRect(target).intersects(viewport()->rect()))
            paintCard(painter, targetRect(target), row, row.key == m_requirement);
    }
}

int DecisionGraphView::slotHeight() const
{
    return MemoryList::heightOfRow(0) + fontMetrics().height() + spacing::tight;
}

QRect DecisionGraphView::cardRect(int slot, int left, int right) const
{
    return {left, slot * slotHeight() - verticalOffset() + spacing::normal - 1, right - left,
            slotHeight() - spacing::normal};
}

QPointF DecisionGraphView::dotOf(int row) const
{
    const DecisionGraph::Node &node = m_graph.nodes[row];
    return {spacing::wide + 2.0 + node.lane * laneWidth,
            cardRect(node.slot, 0, 0).center().y() + 1.0};
}

int DecisionGraphView::targetAt(const QPoint &point) const
{
    for (int target = 0; target < m_graph.targets.size(); ++target) {
        if (targetRect(target).contains(point))
            return target;
    }
    return -1;
}

void DecisionGraphView::chooseRequirement(const QString &id)
{
    if (std::exchange(m_requirement, id) == id)
        return;
    viewport()->update();
    emit chosen();
}

void DecisionGraphView::moveAmongRequirements(int direction)
{
    QStringList stops = {QString()};
    for (const int target : m_graph.nodes.value(currentIndex().row()).targets)
        stops += m_graph.targets.at(target).requirement.key;
    chooseRequirement(stops.at(
        std::clamp<qsizetype>(stops.indexOf(m_requirement) + direction, 0, stops.size() - 1)));
}

void DecisionGraphView::paintRail(QPainter &painter, int row) const
{
    const Theme theme(palette());
    const int successor = m_graph.nodes[row].successor;
    const QPointF from = dotOf(row);
    const QPointF to = dotOf(successor);
    QPainterPath path(from);
    if (successor >= row) {
        const qreal side = spacing::tight;
        path.lineTo(side, from.y() - dotRadius);
        path.lineTo(side, to.y());
        path.lineTo(to.x() - dotRadius - 1, to.y());
        drawArrow(painter, path, {1, 0}, QPen(theme.color(Tone::Error), 1.5, Qt::DashLine));
        return;
    }
    path.quadTo(to.x(), from.y(), to.x(), from.y() - laneWidth);
    path.lineTo(to.x(), to.y() + dotRadius + 3);
    drawArrow(painter, path, {0, -1}, QPen(theme.color(Tone::Special), 1.5));
}

void DecisionGraphView::paintLinks(QPainter &painter, int row, bool highlighted) const
{
    const Theme theme(palette());
    const bool isRetired = m_graph.rows[row].state == MemoryRow::State::Retired;
    const QPointF from(decisionRect(row).right() + 1, dotOf(row).y());
    for (const int target : m_graph.nodes[row].targets) {
        const QRect card = targetRect(target);
        const QPointF to(card.left() - 2, card.center().y() + 1);
        const qreal middle = (from.x() + to.x()) / 2;
        QPainterPath path(from);
        path.cubicTo(middle, from.y(), middle - spacing::normal, to.y(), to.x() - spacing::normal,
                     to.y());
        path.lineTo(to);
        const bool stands = highlighted || m_graph.targets[target].requirement.key == m_requirement;
        const QColor color = stands ? theme.color(Tone::Accent)
                                    : blend(theme.dimText(), palette().base().color(), 0.6F);
        drawArrow(painter, path, {1, 0},
                  QPen(color, stands ? 2 : 1.2, isRetired ? Qt::DotLine : Qt::SolidLine));
    }
}

void DecisionGraphView::paintDot(QPainter &painter, int row) const
{
    const MemoryRow::State state = m_graph.rows[row].state;
    const QColor color = Theme(palette()).color(StateGlyph::of(state).tone);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(state == MemoryRow::State::Good ? color : palette().base());
    painter.drawEllipse(dotOf(row), dotRadius, dotRadius);
}

void DecisionGraphView::paintCard(QPainter &painter, const QRect &rect, const MemoryRow &row,
                                  bool isChosen) const
{
    const Theme theme(palette());
    const bool isBroken = row.state == MemoryRow::State::Broken;
    const QColor fill = isChosen                                 ? theme.selection()
                        : isBroken                               ? theme.background(Tone::Error)
                        : row.state == MemoryRow::State::Retired ? palette().base().color()
                                                                 : theme.surface();
    paintRounded(painter, rect, fill,
                 isChosen && hasFocus() ? theme.color(Tone::Accent) : theme.divider());
    paintCardText(painter, rect.adjusted(spacing::normal, 0, -spacing::normal, 0), row, theme);
}

} // namespace cairn

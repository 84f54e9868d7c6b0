#include "timelineview.h"

#include "verdictmarks.h"

#include "model/common/formats.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace cairn {
namespace {
constexpr double narrowestView = 4000;
constexpr int playheadHalfWidth = 5;
} // namespace

TimelineView::TimelineView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFont(smallFont());
    setFixedHeight(m_frame.heightFor(fontMetrics()));
    m_frame.layOut(size(), fontMetrics());
}

void TimelineView::setReplay(const SharedReplay &replayed)
{
    const bool isSamePack = m_replayed && m_replayed->open().pack == replayed->open().pack;
    m_replayed = replayed;
    m_current = -1;
    m_frame.chooseLanes(replayed->timeline);
    setFixedHeight(m_frame.heightFor(fontMetrics()));
    m_frame.layOut(size(), fontMetrics());
    const double margin = std::max(replayed->timeline.length() * 0.015, narrowestView / 2);
    m_frame.wholeFrom = -margin;
    m_frame.wholeTo = replayed->timeline.length() + margin;
    if (isSamePack)
        repaintAll();
    else
        fit();
}

void TimelineView::setCurrent(int event)
{
    if (!m_replayed || event < 0 || event >= m_replayed->timeline.size() || event == m_current)
        return;
    m_current = event;
    const double at = m_replayed->timeline.at(event).at;
    const double span = m_frame.to - m_frame.from;
    if (m_drag == Drag::None && (at < m_frame.from || at > m_frame.to))
        showRange(at - span / 2, at + span / 2);
    setAccessibleDescription(m_replayed->descriptionOf(event));
    update();
    emit currentChanged();
}

void TimelineView::zoom(double factor)
{
    const double at = m_current >= 0 ? m_replayed->timeline.at(m_current).at : m_frame.from - 1;
    zoomAround(at >= m_frame.from && at <= m_frame.to ? at
                                                      : std::midpoint(m_frame.from, m_frame.to),
               factor);
}

void TimelineView::pan(double share)
{
    const double distance = (m_frame.to - m_frame.from) * share;
    showRange(m_frame.from + distance, m_frame.to + distance);
}

void TimelineView::fit()
{
    showRange(m_frame.wholeFrom, m_frame.wholeTo);
}

bool TimelineView::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        repaintAll();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const int mark = markAt(help->pos());
    const QString text =
        mark >= 0
            ? m_replayed->descriptionOf(mark)
            : tr("Drag the ruler to scrub, or across the lanes to zoom. Hatched stretches are idle time, folded.");
    QToolTip::showText(help->globalPos(), formats::plainToolTip(text), this,
                       QRect(help->pos() - QPoint(4, 4), QSize(8, 8)));
    return true;
}

void TimelineView::keyPressEvent(QKeyEvent *event)
{
    const int last = m_replayed ? m_replayed->timeline.size() - 1 : -1;
    switch (event->modifiers().testFlag(Qt::AltModifier) ? 0 : event->key()) {
    case Qt::Key_Left:
        setCurrent(m_current - 1);
        break;
    case Qt::Key_Right:
        setCurrent(m_current + 1);
        break;
    case Qt::Key_Home:
        setCurrent(0);
        break;
    case Qt::Key_End:
        setCurrent(last);
        break;
    case Qt::Key_Escape:
        if (std::exchange(m_drag, Drag::None) == Drag::None)
            fit();
        update();
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void TimelineView::mousePressEvent(QMouseEvent *event)
{
    m_pressed = event->position().toPoint();
    if (!m_replayed || event->button() != Qt::LeftButton || m_pressed.x() < m_frame.lanes.left())
        return;
    m_drag = m_frame.overview.contains(m_pressed) ? Drag::Pan
             : isOnPlayhead(m_pressed)            ? Drag::Scrub
                                                  : Drag::Range;
    mouseMoveEvent(event);
}

void TimelineView::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position().toPoint();
    m_pointer.setX(std::clamp(m_pointer.x(), m_frame.lanes.left(), m_frame.lanes.right()));
    const double share = double(m_pointer.x() - m_frame.lanes.left()) / m_frame.lanes.width();
    const double middle = std::lerp(m_frame.wholeFrom, m_frame.wholeTo, share);
    const double half = (m_frame.to - m_frame.from) / 2;
    switch (m_drag) {
    case Drag::None:
        setCursor(isOnPlayhead(m_pointer)  ? Qt::SizeHorCursor
                  : markAt(m_pointer) >= 0 ? Qt::PointingHandCursor
                                           : Qt::ArrowCursor);
        break;
    case Drag::Scrub:
        setCurrent(m_replayed->timeline.nearest(m_frame.positionAt(m_pointer.x())));
        break;
    case Drag::Range:
        update();
        break;
    case Drag::Pan:
        showRange(middle - half, middle + half);
        break;
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    mouseMoveEvent(event);
    const QRect range = draggedRange();
    if (std::exchange(m_drag, Drag::None) != Drag::Range)
        return;
    if (!range.isNull())
        showRange(m_frame.positionAt(range.left()), m_frame.positionAt(range.right()));
    else if (const int mark = markAt(m_pressed); mark >= 0)
        setCurrent(mark);
    else
        setCurrent(m_replayed->timeline.nearest(m_frame.positionAt(m_pressed.x())));
}

void TimelineView::paintEvent(QPaintEvent *)
{
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(palette().base().color());
        QPainter picture(&m_picture);
        picture.setFont(font());
        if (m_replayed)
            paintTimeline(picture, m_frame, *m_replayed);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    const QColor accent = Theme(palette()).color(Tone::Accent);
    if (hasFocus())
        painter.fillRect(0, 0, 2, height(), accent);
    QColor wash = accent;
    wash.setAlphaF(0.18F);
    painter.fillRect(draggedRange(), wash);
    if (m_current < 0)
        return;

    const Timeline::Event &now = m_replayed->timeline.at(m_current);
    if (now.at < m_frame.from || now.at > m_frame.to)
        return;
    const qreal x = std::floor(m_frame.xOf(now.at));
    const qreal y = m_frame.laneRect(now.lane).center().y() + 1;
    const qreal ring = markSide / 2.0 + 2;
    const qreal top = m_frame.lanes.top();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(accent, 2));
    painter.drawLine(QLineF(x, top - 2, x, y - ring));
    painter.drawLine(QLineF(x, y + ring, x, m_frame.lanes.bottom()));
    painter.drawEllipse(QPointF(x, y), ring, ring);
    painter.setPen(Qt::NoPen);
    painter.setBrush(accent);
    painter.drawPolygon(QPolygonF{
        {x, top + 1}, {x - playheadHalfWidth, top - 6}, {x + playheadHalfWidth, top - 6}});
}

void TimelineView::resizeEvent(QResizeEvent *)
{
    m_frame.layOut(size(), fontMetrics());
    repaintAll();
}

void TimelineView::wheelEvent(QWheelEvent *event)
{
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ShiftModifier)
        || std::abs(notches.x()) > std::abs(notches.y()))
        pan(-0.1 * (notches.x() + notches.y()));
    else
        zoomAround(m_frame.positionAt(event->position().x()), std::pow(0.8, notches.y()));
}

void TimelineView::showRange(double from, double to)
{
    const double span =
        std::min(std::max(to - from, narrowestView), m_frame.wholeTo - m_frame.wholeFrom);
    m_frame.from = std::max(m_frame.wholeFrom, std::min(from, m_frame.wholeTo - span));
    m_frame.to = m_frame.from + span;
    repaintAll();
}

void TimelineView::zoomAround(double position, double factor)
{
    factor = std::max(factor, narrowestView / (m_frame.to - m_frame.from));
    showRange(std::lerp(position, m_frame.from, factor), std::lerp(position, m_frame.to, factor));
}

void TimelineView::repaintAll()
{
    m_picture = {};
    update();
}

int TimelineView::markAt(const QPoint &point) const
{
    if (!m_replayed || !m_frame.lanes.contains(point))
        return -1;
    const int event =
        m_replayed->timeline.nearestIn(m_frame.laneAt(point.y()), m_frame.positionAt(point.x()));
    return event >= 0
                   && std::abs(m_frame.xOf(m_replayed->timeline.at(event).at) - point.x())
                          <= markSide
               ? event
               : -1;
}

bool TimelineView::isOnPlayhead(const QPoint &point) const
{
    return m_frame.ruler.contains(point)
           || (m_current >= 0
               && std::abs(m_frame.xOf(m_replayed->timeline.at(m_current).at) - point.x())
                      < playheadHalfWidth
               && markAt(point) < 0);
}

QRect TimelineView::draggedRange() const
{
    if (m_drag != Drag::Range
        || std::abs(m_pointer.x() - m_pressed.x()) < QApplication::startDragDistance())
        return {};
    return QRect::span({m_pressed.x(), m_frame.lanes.top()},
                       {m_pointer.x(), m_frame.lanes.bottom()});
}

} // namespace cairn

#pragma once

#include "timelinepainter.h"

#include <QWidget>

namespace cairn {

/// A run's events in lanes, with a playhead. The ruler scrubs, a click chooses a mark, a drag over
/// the lanes zooms, and the strip below them pans.
class TimelineView final : public QWidget
{
    Q_OBJECT

public:
    explicit TimelineView(QWidget *parent = nullptr);

    /// Keeps the zoom for another replay of the same pack. No event is current afterwards.
    void setReplay(const SharedReplay &replayed);
    /// -1 if there is none.
    int current() const { return m_current; }
    /// Brings it into view. One that does not exist is ignored.
    void setCurrent(int event);

    /// A factor below 1 zooms in, around the playhead.
    void zoom(double factor);
    /// By a share of what is shown.
    void pan(double share);
    void fit();
    const TimelineFrame &frame() const { return m_frame; }

signals:
    void currentChanged();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    enum class Drag { None, Scrub, Range, Pan };

    void showRange(double from, double to);
    void zoomAround(double position, double factor);
    void repaintAll();
    /// -1 if no mark is that close.
    int markAt(const QPoint &point) const;
    bool isOnPlayhead(const QPoint &point) const;
    QRect draggedRange() const;

    SharedReplay m_replayed;
    TimelineFrame m_frame;
    QPixmap m_picture; ///< All but the playhead; null when it must be painted again.
    int m_current = -1;
    Drag m_drag = Drag::None;
    QPoint m_pressed;
    QPoint m_pointer;
};

} // namespace cairn

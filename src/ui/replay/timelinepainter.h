#pragma once

#include "model/replay/replayedrun.h"

#include <QRect>

class QFontMetrics;
class QPainter;

namespace cairn {

/// Where the parts of a timeline lie in its widget, and what stretch of the run they show.
struct TimelineFrame
{
    /// Keeps only the lanes in which this run has something.
    void chooseLanes(const Timeline &timeline);
    int heightFor(const QFontMetrics &metrics) const;
    void layOut(const QSize &size, const QFontMetrics &metrics);

    double xOf(double position) const
    {
        return lanes.left() + (position - from) / (to - from) * lanes.width();
    }
    double positionAt(double x) const
    {
        return from + (x - lanes.left()) / lanes.width() * (to - from);
    }
    QRect laneRect(Lane lane) const;
    Lane laneAt(int y) const;

    QList<Lane> shownLanes = {Lane::Prompts}; ///< Never empty.
    QRect ruler;
    QRect lanes;
    QRect overview; ///< The whole run, with the stretch that is shown.
    double from = 0;
    double to = 1;
    double wholeFrom = 0;
    double wholeTo = 1;
};

/// Paints all of a timeline but its playhead, in time that follows its width, not its steps.
void paintTimeline(QPainter &painter, const TimelineFrame &frame, const ReplayedRun &replayed);

} // namespace cairn

#include "timelinepainter.h"

#include "verdictmarks.h"

#include "model/common/formats.h"

#include <QPainter>

namespace cairn {
namespace {

constexpr int overviewHeight = 14;
/// Marks that are closer than this become strokes.
constexpr int crowdedPixels = 4;

int timelineRowHeight(const QFontMetrics &metrics)
{
    return std::max(metrics.height(), markSide) + spacing::tight + 2;
}

/// Visits the first entry of each pixel column that has any.
template <typename Visit>
void forEachColumn(const Timeline::Track &track, const TimelineFrame &frame, int overhang,
                   Visit visit)
{
    const auto end =
        std::ranges::upper_bound(track.positions, frame.positionAt(frame.lanes.right() + overhang));
    auto at =
        std::ranges::lower_bound(track.positions, frame.positionAt(frame.lanes.left() - overhang));
    while (at < end) {
        const int x = int(std::floor(frame.xOf(*at)));
        const auto next = std::lower_bound(at + 1, end, frame.positionAt(x + 1));
        visit(x, size_t(at - track.positions.begin()));
        at = next;
    }
}

void paintLaneNames(QPainter &painter, const TimelineFrame &frame)
{
    const Theme theme;
    painter.setPen(theme.dimText());
    for (int position = 0; const Lane lane : frame.shownLanes) {
        QRect row = frame.laneRect(lane);
        row.setLeft(0);
        if (position++ % 2 == 0)
            painter.fillRect(row, theme.surface());
        painter.drawText(row.adjusted(spacing::pane, 0, 0, 0), Qt::AlignVCenter, describe(lane));
    }
    painter.fillRect(frame.lanes.left() - 1, 0, 1, frame.overview.bottom() + 1, theme.divider());
}

void paintFolds(QPainter &painter, const TimelineFrame &frame, const Timeline &timeline)
{
    const Theme theme;
    const double length = frame.xOf(Timeline::foldLength) - frame.xOf(0);
    if (length < crowdedPixels)
        return;
    const int inset = int(std::min(length / 5, double(markSide)));
    forEachColumn(timeline.folds(), frame, int(length), [&](int x, size_t i) {
        const QRect band(x - int(length) + inset, frame.lanes.top(), int(length) - 2 * inset,
                         frame.lanes.height());
        const QRect shown = band & frame.lanes;
        painter.fillRect(shown, QBrush(theme.divider(), Qt::BDiagPattern));
        const QString label = formats::duration(timeline.at(timeline.folds().events[i]).idleBefore);
        if (painter.fontMetrics().horizontalAdvance(label) <= shown.width())
            painter.drawText(shown, Qt::AlignCenter, label);
    });
}

void paintRuler(QPainter &painter, const TimelineFrame &frame, const ReplayedRun &replayed)
{
    const Timeline &timeline = replayed.timeline;
    const QColor line = Theme().divider();
    const int interval =
        painter.fontMetrics().horizontalAdvance("00:00:00 · 000,000") + spacing::section;
    double free = frame.lanes.left();
    while (free < frame.lanes.right()) {
        int event = timeline.nearest(frame.positionAt(free));
        event += frame.xOf(timeline.at(event).at) < free ? 1 : 0;
        if (event == timeline.size() || timeline.at(event).at > frame.to)
            break;
        const Timeline::Event &marked = timeline.at(event);
        const int x = int(frame.xOf(marked.at));
        QStringList label = {
            timeAt(replayed.run(), marked.place).toLocalTime().toString("HH:mm:ss")};
        if (marked.place.part == Place::Part::Step)
            label += '#' + QLocale().toString(marked.lastStep);
        label.removeAll(QString());
        const QString text = label.join(" · ");
        painter.fillRect(x, spacing::tight, 1, frame.lanes.bottom() - spacing::tight, line);
        if (x + spacing::tight + painter.fontMetrics().horizontalAdvance(text)
            <= frame.ruler.right())
            painter.drawText(QRect(x + spacing::tight, 0, interval, frame.ruler.height()),
                             Qt::AlignVCenter, text);
        free = x + interval;
    }
}

void paintMarks(QPainter &painter, const TimelineFrame &frame, const Timeline &timeline,
                MarkKind kind)
{
    const QPixmap shape = markPixmap(kind, painter.device()->devicePixelRatio());
    const QColor color = Theme().color(toneOf(kind));
    const int strokeHeight = kind == MarkKind::Recorded ? 5 : 12;
    for (const Lane lane : frame.shownLanes) {
        const Timeline::Track &track = timeline.track(lane, kind);
        const int y = frame.laneRect(lane).center().y() + 1;
        forEachColumn(track, frame, markSide, [&](int x, size_t i) {
            const auto isNear = [&](size_t other) {
                return other < track.positions.size()
                       && std::abs(frame.xOf(track.positions[other]) - x) < crowdedPixels;
            };
            if (kind < MarkKind::Gap && (isNear(i + 1) || (i > 0 && isNear(i - 1))))
                painter.fillRect(x, y - strokeHeight / 2, 1, strokeHeight, color);
            else
                painter.drawPixmap(x - markSide / 2, y - markSide / 2, shape);
        });
    }
}

void paintOverview(QPainter &painter, const TimelineFrame &frame, const Timeline &timeline)
{
    const Theme theme;
    TimelineFrame whole = frame;
    whole.from = frame.wholeFrom;
    whole.to = frame.wholeTo;
    QRect shown = frame.overview.adjusted(0, 2, 0, -2);
    shown.setLeft(int(whole.xOf(frame.from)));
    shown.setRight(std::max(shown.left() + spacing::tight, int(whole.xOf(frame.to)) - 1));
    painter.fillRect(0, frame.overview.top(), frame.overview.right() + 1, 1, theme.divider());
    if (frame.to - frame.from < whole.to - whole.from)
        paintRounded(painter, shown, theme.selection(), theme.color(Tone::Accent), 3);
    for (const MarkKind kind : {MarkKind::Diverged, MarkKind::Failed}) {
        const QColor color = theme.color(toneOf(kind));
        for (int lane = 0; lane < laneCount; ++lane) {
            forEachColumn(timeline.track(Lane(lane), kind), whole, 0, [&](int x, size_t) {
                painter.fillRect(x, shown.top() + 2, 2, shown.height() - 4, color);
            });
        }
    }
}

} // namespace

void TimelineFrame::chooseLanes(const Timeline &timeline)
{
    shownLanes = {Lane::Prompts};
    for (int lane = int(Lane::Prompts) + 1; lane < laneCount; ++lane) {
        if (timeline.nearestIn(Lane(lane), 0) >= 0)
            shownLanes += Lane(lane);
    }
}

int TimelineFrame::heightFor(const QFontMetrics &metrics) const
{
    return int(shownLanes.size() + 1) * timelineRowHeight(metrics) + overviewHeight;
}

void TimelineFrame::layOut(const QSize &size, const QFontMetrics &metrics)
{
    int left = 0;
    for (int lane = 0; lane < laneCount; ++lane)
        left = std::max(left, metrics.horizontalAdvance(describe(Lane(lane))) + 2 * spacing::pane);
    const int width = std::max(1, size.width() - left);
    ruler = QRect(left, 0, width, timelineRowHeight(metrics));
    lanes =
        QRect(left, ruler.bottom() + 1, width, int(shownLanes.size()) * timelineRowHeight(metrics));
    overview = QRect(left, lanes.bottom() + 1, width, overviewHeight);
}

QRect TimelineFrame::laneRect(Lane lane) const
{
    const int height = lanes.height() / int(shownLanes.size());
    return {lanes.left(), lanes.top() + int(shownLanes.indexOf(lane)) * height, lanes.width(),
            height};
}

Lane TimelineFrame::laneAt(int y) const
{
    const int count = int(shownLanes.size());
    return shownLanes[std::clamp((y - lanes.top()) * count / lanes.height(), 0, count - 1)];
}

void paintTimeline(QPainter &painter, const TimelineFrame &frame, const ReplayedRun &replayed)
{
    paintLaneNames(painter, frame);
    if (replayed.timeline.size() == 0)
        return;
    paintOverview(painter, frame, replayed.timeline);
    painter.setClipRect(frame.ruler | frame.lanes);
    painter.setPen(Theme().dimText());
    paintRuler(painter, frame, replayed);
    paintFolds(painter, frame, replayed.timeline);
    for (int kind = 0; kind < markKindCount; ++kind)
        paintMarks(painter, frame, replayed.timeline, MarkKind(kind));
}

} // namespace cairn

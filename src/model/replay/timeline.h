#pragma once

#include "engine/replay/replay.h"

#include <array>

namespace cairn {

enum class Lane : quint8 { Prompts, Reads, Writes, Commands, SubAgents, Others };
constexpr int laneCount = 6;

/// What is drawn for an event, in the order of drawing.
enum class MarkKind : quint8 { Recorded, Prompt, Matched, Gap, Diverged, Failed };
constexpr int markKindCount = 6;

QString describe(Lane lane);
MarkKind markKindOf(Verdict verdict);

/// A run's prompts and steps along one axis, in milliseconds with idle time folded. Immutable.
/// Events are numbered in reading order, and each lies after the one before.
class Timeline
{
public:
    struct Event
    {
        double at = 0;
        Place place;
        int lastStep = -1; ///< The latest step that is done by then.
        Lane lane = Lane::Others;
        qint64 idleBefore = 0; ///< The real length of the fold that it follows, if any.
    };

    /// Events of one sort, in order.
    struct Track
    {
        std::vector<double> positions;
        std::vector<int> events;
    };

    /// A longer pause is folded.
    static constexpr qint64 longestPause = 60'000;
    static constexpr double foldLength = 20'000;

    Timeline() = default;
    Timeline(const Run &run, const QList<StepReplay> &steps);

    int size() const { return int(m_events.size()); }
    const Event &at(int event) const { return m_events.at(event); }
    double length() const { return m_events.isEmpty() ? 0 : m_events.last().at; }
    const Track &track(Lane lane, MarkKind kind) const
    {
        return m_tracks[size_t(lane)][size_t(kind)];
    }
    /// The events that follow a fold.
    const Track &folds() const { return m_folds; }
    int count(MarkKind kind) const;

    // These give -1 if there is no such event.
    int eventOf(Place place) const;
    int nearest(double position) const;
    int nearestIn(Lane lane, double position) const;
    /// The next with one of these marks, after `event` if `direction` is positive, else before it.
    int beside(int event, int direction, const QList<MarkKind> &kinds) const;

private:
    void add(Event event, const Timestamp &time, MarkKind kind);
    void mark(Track &track);

    QList<Event> m_events;
    QList<int> m_eventOfStep;
    QList<int> m_eventOfPrompt;
    std::array<std::array<Track, markKindCount>, laneCount> m_tracks;
    Track m_folds;
    std::optional<qint64> m_latestTime;
};

/// Invalid if it was not recorded.
QDateTime timeAt(const Run &run, Place place);

} // namespace cairn

#include "timeline.h"

#include "engine/base/tr.h"

namespace cairn {
namespace {

/// Keeps apart events that have the same time, or none.
constexpr qint64 shortestPause = 500;

Lane laneOf(const Step &step, StepKind kind)
{
    switch (kind) {
    case StepKind::Read:
        return Lane::Reads;
    case StepKind::Write:
        return Lane::Writes;
    case StepKind::Command:
        return Lane::Commands;
    case StepKind::Other:
        break;
    }
    return step.action == Action::Agent ? Lane::SubAgents : Lane::Others;
}

} // namespace

QString describe(Lane lane)
{
    const std::array names = {Tr::tr("Prompts"),  Tr::tr("Reads"),      Tr::tr("Writes"),
                              Tr::tr("Commands"), Tr::tr("Sub-agents"), Tr::tr("Other steps")};
    return names.at(size_t(lane));
}

MarkKind markKindOf(Verdict verdict)
{
    return std::array{MarkKind::Matched, MarkKind::Recorded, MarkKind::Diverged, MarkKind::Failed}
        .at(size_t(verdict));
}

QDateTime timeAt(const Run &run, Place place)
{
    return (place.part == Place::Part::Prompt ? run.prompts.at(place.position).time
                                              : run.steps.at(place.position).time)
        .toDateTime();
}

Timeline::Timeline(const Run &run, const QList<StepReplay> &steps)
    : m_eventOfStep(run.steps.size(), -1), m_eventOfPrompt(run.prompts.size(), -1)
{
    int lastStep = -1;
    for (const Place place : run.places()) {
        if (place.part == Place::Part::Prompt) {
            m_eventOfPrompt[place.position] = size();
            add({.place = place, .lastStep = lastStep, .lane = Lane::Prompts},
                run.prompts[place.position].time, MarkKind::Prompt);
        } else if (place.part == Place::Part::Step) {
            lastStep = place.position;
            const StepReplay &judged = steps[lastStep];
            const Lane lane = laneOf(run.steps[lastStep], judged.kind);
            m_eventOfStep[lastStep] = size();
            add({.place = place, .lastStep = lastStep, .lane = lane}, run.steps[lastStep].time,
                markKindOf(judged.verdict()));
            if (judged.followsGap)
                mark(m_tracks[size_t(lane)][size_t(MarkKind::Gap)]);
        }
    }
}

void Timeline::add(Event event, const Timestamp &time, MarkKind kind)
{
    qint64 pause = 0;
    if (!time.isNull()) {
        const qint64 now = time.unixSeconds() * 1000 + time.nanoseconds() / 1'000'000;
        pause = now - m_latestTime.value_or(now);
        m_latestTime = now;
    }
    event.idleBefore = pause > longestPause ? pause : 0;
    if (!m_events.isEmpty())
        event.at =
            length() + (event.idleBefore > 0 ? foldLength : double(std::max(pause, shortestPause)));
    m_events += event;
    mark(m_tracks[size_t(event.lane)][size_t(kind)]);
    if (event.idleBefore > 0)
        mark(m_folds);
}

void Timeline::mark(Track &track)
{
    track.positions.push_back(length());
    track.events.push_back(size() - 1);
}

int Timeline::count(MarkKind kind) const
{
    size_t total = 0;
    for (const auto &lane : m_tracks)
        total += lane[size_t(kind)].events.size();
    return int(total);
}

int Timeline::eventOf(Place place) const
{
    if (place.part == Place::Part::Prompt)
        return m_eventOfPrompt.value(place.position, -1);
    return place.part == Place::Part::Step ? m_eventOfStep.value(place.position, -1) : -1;
}

int Timeline::nearest(double position) const
{
    const int next =
        int(std::ranges::lower_bound(m_events, position, {}, &Event::at) - m_events.begin());
    const bool isPreviousNearer =
        next == size() || (next > 0 && position - at(next - 1).at < at(next).at - position);
    return isPreviousNearer ? next - 1 : next;
}

int Timeline::nearestIn(Lane lane, double position) const
{
    int best = -1;
    for (const Track &each : m_tracks[size_t(lane)]) {
        const qsizetype next =
            std::ranges::lower_bound(each.positions, position) - each.positions.begin();
        for (qsizetype i = std::max<qsizetype>(0, next - 1);
             i <= next && i < std::ssize(each.events); ++i) {
            if (best < 0
                || std::abs(each.positions[i] - position) < std::abs(at(best).at - position))
                best = each.events[i];
        }
    }
    return best;
}

int Timeline::beside(int event, int direction, const QList<MarkKind> &kinds) const
{
    int best = -1;
    for (const auto &lane : m_tracks) {
        for (const MarkKind kind : kinds) {
            const std::vector<int> &events = lane[size_t(kind)].events;
            const qsizetype i = direction > 0
                                    ? std::ranges::upper_bound(events, event) - events.begin()
                                    : std::ranges::lower_bound(events, event) - events.begin() - 1;
            if (i >= 0 && i < std::ssize(events)
                && (best < 0 || std::abs(events[i] - event) < std::abs(best - event)))
                best = events[i];
        }
    }
    return best;
}

} // namespace cairn

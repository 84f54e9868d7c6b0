#include "model/replay/timeline.h"
#include "support/testing.h"

using namespace cairn;

namespace {

struct TimedSteps
{
    /// A time of 0 is not recorded.
    void add(qint64 seconds, const StepReplay &judged = {}, Action action = Action::Other)
    {
        Step &step = run.steps.emplaceBack();
        step.time = seconds == 0 ? Timestamp() : Timestamp::fromUnix(seconds);
        step.action = action;
        steps += judged;
    }

    Timeline timeline() const { return {run, steps}; }

    Run run;
    QList<StepReplay> steps;
};

} // namespace

class TestTimeline : public QObject
{
    Q_OBJECT

private slots:
    void foldsIdleTime()
    {
        TimedSteps made;
        for (const int seconds : {100, 130, 130 + 7200, 7340})
            made.add(seconds);
        const Timeline timeline = made.timeline();
        QCOMPARE(timeline.at(1).at, 30'000);
        QCOMPARE(timeline.at(2).at, 30'000 + Timeline::foldLength);
        QCOMPARE(timeline.at(2).idleBefore, 7'200'000);
        QCOMPARE(timeline.folds().events, std::vector{2});
        QCOMPARE(timeline.length(), 40'000 + Timeline::foldLength);
    }

    void keepsApartEqualMissingAndBackwardTimes()
    {
        TimedSteps made;
        for (const int seconds : {0, 500, 500, 0, 400, 0, 401})
            made.add(seconds);
        const Timeline timeline = made.timeline();
        for (int event = 0; event < timeline.size(); ++event)
            QCOMPARE(timeline.nearest(timeline.at(event).at), event);
        QVERIFY(timeline.folds().events.empty());
        QCOMPARE(timeline.nearest(-1e9), 0);
        QCOMPARE(timeline.nearest(1e9), 6);
        QCOMPARE(Timeline().nearest(0), -1);
    }

    void sortsEventsIntoLanesAndFindsDivergences()
    {
        TimedSteps made;
        made.add(1, {StepKind::Read, Reason::OtherText});
        made.add(2, {StepKind::Write, Reason::Applies, true});
        made.add(3, {}, Action::Agent);
        made.add(4, {StepKind::Command, Reason::DamagedObject});
        made.run.prompts += Prompt{{"user", {}}, 1};
        const Timeline timeline = made.timeline();

        QList<Lane> lanes;
        for (int event = 0; event < timeline.size(); ++event)
            lanes += timeline.at(event).lane;
        QCOMPARE(lanes, QList({Lane::Reads, Lane::Prompts, Lane::Writes, Lane::SubAgents,
                               Lane::Commands}));
        QCOMPARE(timeline.at(1).lastStep, 0);
        QCOMPARE(timeline.eventOf({Place::Part::Step, 1}), 2);
        QCOMPARE(timeline.eventOf({Place::Part::Step, 9}), -1);
        QCOMPARE(timeline.count(MarkKind::Gap), 1);
        QCOMPARE(timeline.nearestIn(Lane::Writes, 0), 2);
        QCOMPARE(timeline.nearestIn(Lane::Others, 0), -1);

        const QList<MarkKind> bad = {MarkKind::Diverged, MarkKind::Failed};
        QCOMPARE(timeline.beside(-1, 1, bad), 0);
        QCOMPARE(timeline.beside(0, 1, bad), 4);
        QCOMPARE(timeline.beside(4, 1, bad), -1);
        QCOMPARE(timeline.beside(4, -1, bad), 0);
    }
};

CAIRN_TEST(TestTimeline);
#include "tst_timeline.moc"

#include "bench.h"

#include "engine/runs/pack.h"
#include "ui/replay/replayview.h"
#include "ui/replay/timelineview.h"
#include "ui/support/windows.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QRandomGenerator>

using namespace cairn;
using namespace cairn::bench;

namespace {

/// Steps in every lane over 500 files, with pauses, and then with verdicts of every kind.
SharedReplay longReplay(const QString &project, int steps)
{
    QRandomGenerator random(1);
    const auto content = std::make_shared<MemoryContent>();
    const auto run = std::make_shared<Run>();
    run->details = RunDetails{.format = "made-up", .session = "long", .cwd = project};
    qint64 seconds = 1'700'000'000;
    for (int i = 0; i < steps; ++i) {
        seconds += random.bounded(500) == 0 ? 3600 : random.bounded(8);
        if (i % 40 == 0)
            run->prompts +=
                Prompt{{"user", content->keep("Go on")}, i, Timestamp::fromUnix(seconds)};
        Step &step = run->steps.emplaceBack();
        step.type = steptype::toolCall;
        step.time = Timestamp::fromUnix(seconds);
        step.action = Action(random.bounded(int(Action::Agent) + 1));
        step.outcome = Outcome::Succeeded;
        step.subject = QString("%1/part%2/file%3.txt").arg(project).arg(i % 20).arg(i % 500);
        if (step.action == Action::Write)
            step.effects += {.kind = FileEffect::Kind::Replace,
                             .path = step.subject,
                             .after = content->keep(QByteArray::number(i) + '\n')};
    }
    Reconstructor rebuilder(succeeded(Store::openOrCreate(project)),
                            Reconstructor::Scope::RunAlone);
    Replay replay = succeeded(replayRun(rebuilder, {{}, run, content}));
    for (StepReplay &step : replay.steps) {
        const int draw = random.bounded(100);
        step.reason = draw == 0   ? Reason::Contradiction
                      : draw < 4  ? Reason::OtherText
                      : draw < 60 ? Reason::Applies
                                  : Reason::NoBase;
    }
    return std::make_shared<ReplayedRun>(ReplayedRun{replay, Timeline(*run, replay.steps)});
}

/// Times each input with the layout and painting that it causes.
void reportFrames(const QString &what, const std::function<void(int frame)> &input)
{
    QList<double> times;
    for (int frame = 0; frame < 500; ++frame) {
        QElapsedTimer timer;
        timer.start();
        input(frame);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        times += double(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    report(what + ", median frame", times[times.size() / 2], "ms", 16);
    report(what + ", 95th percentile", times[times.size() * 95 / 100], "ms", 16);
}

void benchTimeline(const QStringList &arguments)
{
    const QTemporaryDir project;
    ReplayView view;
    view.setReplay(longReplay(project.path(), arguments.value(0, "100000").toInt()));
    view.goTo({});
    testing::showWindow(view);
    TimelineView &timeline = *view.findChild<TimelineView *>();
    const QRect ruler = timeline.frame().ruler;

    QTest::mousePress(&timeline, Qt::LeftButton, {}, ruler.center());
    reportFrames("scrub", [&](int frame) {
        const QPoint point(ruler.left() + 2 * frame, ruler.center().y());
        QMouseEvent move(QEvent::MouseMove, point, timeline.mapToGlobal(point), Qt::NoButton,
                         Qt::LeftButton, {});
        QCoreApplication::sendEvent(&timeline, &move);
    });
    QTest::mouseRelease(&timeline, Qt::LeftButton, {}, ruler.center());
    testing::saveShots(view, "replay-long");
    reportFrames("zoom", [&](int frame) { timeline.zoom(frame % 100 < 50 ? 0.87 : 1 / 0.87); });
}

} // namespace

CAIRN_BENCHMARK("timeline", "[STEPS]", benchTimeline);

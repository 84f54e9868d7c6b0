#include "bench.h"

#include "model/packs/samplerun.h"
#include "support/madeupsession.h"
#include "ui/support/testwindow.h"

#include "ui/packs/conversationview.h"
#include "ui/packs/packspage.h"
#include "ui/packs/runpane.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"

#include <QElapsedTimer>
#include <QScrollBar>

#include <ctime>

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

constexpr double allowedStallMs = 100;

/// Times the gaps between the ticks of a timer that the event loop should serve every millisecond.
class StallMeter
{
public:
    StallMeter()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] { tick(); });
        m_timer.start(1);
        m_sinceTick.start();
    }

    void measure(const QString &what, const std::function<void()> &work)
    {
        tick();
        m_longest = m_longestBusy = 0;
        work();
        tick();
        report("longest stall: " + what, double(m_longest) / 1e6, "ms", allowedStallMs);
        report("  in CPU time of the UI thread", double(m_longestBusy) / 1e6, "ms");
    }

private:
    void tick()
    {
        m_longest = std::max(m_longest, m_sinceTick.nsecsElapsed());
        m_sinceTick.start();
        // On a busy machine, this tells our own work from waiting for a core.
        timespec used{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
        const qint64 busy = used.tv_sec * 1'000'000'000 + used.tv_nsec;
        m_longestBusy = std::max(m_longestBusy, busy - std::exchange(m_busy, busy));
    }

    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    qint64 m_longest = 0;
    qint64 m_busy = 0;
    qint64 m_longestBusy = 0;
};

/// Unlike QTest::qWait(), it never sleeps, which would count as a stall.
void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void runEventsUntil(const std::function<bool()> &done)
{
    const QDeadlineTimer deadline(std::chrono::minutes(3));
    do {
        runEventsFor(5);
        if (deadline.hasExpired())
            qFatal("The window does not get there");
    } while (!done());
}

/// Prompts, Markdown, commands, reads and edits, with a huge text now and then.
SampleRun longRun(int steps)
{
    MadeUpSession words("long");
    const auto texts = [&words](int bytes) {
        QList<QByteArray> some;
        for (int i = 0; i < 61; ++i)
            some << words.text(i == 0 ? 200'000 : bytes).toUtf8();
        return some;
    };
    const QList<QByteArray> prose = texts(400);
    const QList<QByteArray> code = texts(2000);
    SampleRun run("A long run");
    for (int round = 0; run.run().steps.size() < steps; ++round) {
        const QByteArray &said = prose.at(round % prose.size());
        const QByteArray &printed = code.at(round % code.size());
        const QString file = QString("src/part%1.py").arg(round % 2000);
        if (round % 10 == 0)
            run.prompt(said);
        run.reply("## Next\n\n" + said + "\n\n- **one**\n- `two`\n\n```python\nprint(1)\n```")
            .read(file, printed)
            .edit(file, QString::fromUtf8(said.left(300)), QString::fromUtf8(printed.left(1500)))
            .command("pytest " + file, printed, round % 50 == 0 ? 1 : 0);
    }
    return run;
}

void scrollAbout(ConversationView &view)
{
    QScrollBar &bar = *view.verticalScrollBar();
    for (int frame = 0; frame < 200; ++frame) {
        bar.setValue(bar.value() + view.height() / 4);
        runEventsFor(16);
    }
    QRandomGenerator random(1);
    for (int jump = 0; jump < 40; ++jump) {
        bar.setValue(random.bounded(bar.maximum()));
        runEventsUntil([&] { return view.isSettled(); });
    }
    QTest::keyClick(&view, Qt::Key_End);
    runEventsUntil([&] { return view.isSettled(); });
}

void benchWindow(const QStringList &arguments)
{
    const QTemporaryDir project;
    const Store store = succeeded(Store::create(project.path()));
    const ObjectId pack = longRun(arguments.value(0, "100000").toInt()).storeIn(store);
    const ObjectId other = SampleRun("A short run", "short").prompt("Hello").storeIn(store);
    succeeded(succeeded(Catalog::open(store)).search(SearchQuery("warm")));

    TestWindow window(project.path());
    ConversationView &view = window.findChild<RunPane *>()->conversationView();
    const auto open = [&](const ObjectId &wanted) {
        window.workspace()->navigate(Link::toPack(wanted));
        runEventsUntil([&] {
            const SharedConversation &shown = view.turns().conversation();
            return shown && shown->open().pack == wanted && view.isSettled();
        });
    };
    open(other);

    StallMeter meter;
    meter.measure("opening",
                  [&] { report("time to open", medianMs(1, [&] { open(pack); }), "ms"); });
    meter.measure("scrolling", [&] { scrollAbout(view); });
    meter.measure("scrolling, all unfolded", [&] {
        view.setAllOpen(true);
        view.reveal(0);
        scrollAbout(view);
    });
    meter.measure("searching", [&] {
        window.findChild<PacksPage *>()->findChild<SearchField *>()->setText("pyt");
        runEventsUntil([&] { return !view.turns().query().isEmpty() && view.isSettled(); });
    });
    meter.measure("files and manifest", [&] {
        for (const QString &tab : {packsview::files, packsview::manifest}) {
            window.workspace()->navigate({.page = pageid::packs, .view = tab, .pack = pack});
            runEventsFor(300);
        }
        runEventsUntil(
            [&] { return window.findChild<RunPane *>()->findChild<CodeView *>()->isVisible(); });
        runEventsFor(1000);
    });
    meter.measure("leaving", [&] { open(other); });
    Job::waitForAll();
}

} // namespace

CAIRN_BENCHMARK("window", "[STEPS]", benchWindow);

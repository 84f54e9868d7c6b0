#include "stallmeter.h"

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

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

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

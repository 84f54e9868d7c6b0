#include "engine/runs/catalog.h"
#include "engine/runs/pack.h"
#include "engine/transcripts/demo.h"
#include "ui/replay/commandsdialog.h"
#include "ui/replay/momenttree.h"
#include "ui/replay/replaypage.h"
#include "ui/replay/replayview.h"
#include "ui/replay/runchooser.h"
#include "ui/replay/steppane.h"
#include "ui/replay/timelineview.h"
#include "ui/replay/verdictmarks.h"
#include "ui/support/testwindow.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace cairn;
using namespace cairn::testing;

namespace {

struct ReplayWindow : TestWindow
{
    using TestWindow::TestWindow;

    ReplayPage &page() const { return *findChild<ReplayPage *>(); }
    ReplayView &view() const { return *findChild<ReplayView *>(); }
    TimelineView &timeline() const { return *findChild<TimelineView *>(); }
    const Replay &replay() const { return view().replayed()->replay; }

    void go(const ObjectId &pack, std::optional<Place> place = {}, const QString &path = {})
    {
        workspace()->navigate({.page = pageid::replay, .pack = pack, .place = place, .path = path});
        waitForReplay();
    }

    void waitForReplay() const
    {
        QTRY_VERIFY2_WITH_TIMEOUT(view().isVisible(), qPrintable(text()), 60'000);
    }
    void key(Qt::Key pressed) const { QTest::keyClick(&timeline(), pressed); }

    void choose(int against) const
    {
        for (QComboBox *box : page().findChildren<QComboBox *>()) {
            while (box->count() == 3 && box->currentIndex() < against)
                QTest::keyClick(box, Qt::Key_Down);
        }
    }

    void showFileTab(int tab) const
    {
        auto *tabs = view().findChild<QTabBar *>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    }

    QPoint pointOf(int event) const
    {
        const Timeline::Event &at = view().replayed()->timeline.at(event);
        return {int(timeline().frame().xOf(at.at)),
                timeline().frame().laneRect(at.lane).center().y()};
    }

    QString text() const
    {
        QString all = labelsOf(page());
        for (const QPlainTextEdit *editor : page().findChildren<QPlainTextEdit *>())
            all += editor->isVisible() ? '\n' + editor->toPlainText() : QString();
        return all;
    }
};

/// A tool, its parameters and its output.
using LoggedCall = std::tuple<QString, QJsonObject, QString>;

ObjectId packSteps(const QString &project, const QList<LoggedCall> &calls)
{
    QJsonArray steps;
    for (const auto &[tool, parameters, output] : calls) {
        steps +=
            QJsonObject{{"index", steps.size()},    {"type", "tool_call"}, {"tool", tool},
                        {"parameters", parameters}, {"output", output},    {"deterministic", true}};
    }
    const QJsonObject log{
        {"model", QJsonObject{{"identifier", "made-up"}, {"parameters", QJsonObject()}}},
        {"system_prompt", "Be brief."},
        {"prompts", QJsonArray{QJsonObject{{"role", "user"}, {"content", hostileText}}}},
        {"inputs", QJsonArray{QJsonObject{{"name", "a.txt"}, {"content", "one\n"}}}},
        {"steps", steps},
        {"environment", QJsonObject{{"os", "plan9"}, {"runtime", "none"}}}};
    const Result<PackedLog> packed =
        packLog(*Store::openOrCreate(project),
                plant(project + "/log.json", QJsonDocument(log).toJson()), Timestamp::fromUnix(1));
    if (!packed)
        qWarning() << packed.error().message;
    return packed.valueOr({}).pack;
}

} // namespace

class TestReplayPage : public QObject
{
    Q_OBJECT

    QString m_demo;
    ObjectId m_pack; ///< The demo's longest run, which fixes the sums.
    Place m_fix;     ///< Its last edit of split.py.

private slots:
    void initTestCase()
    {
        m_demo = prepareDemo().valueOr({});
        const Store store = *Store::open(m_demo);
        m_pack =
            std::ranges::max(Catalog::open(store)->list()->packs, {}, &PackSummary::steps).pack;
        for (const TouchedFile &file : openPack(store, m_pack)->run->touchedFiles()) {
            if (file.path.endsWith("tally/split.py"))
                m_fix = {Place::Part::Step, file.changedAt.last()};
        }
        QVERIFY(m_fix.position > 0);
    }

    void saysWhenThereIsNoRun()
    {
        const QTemporaryDir folder;
        ReplayWindow window(folder.path());
        window.showPage<ReplayPage>();
        QTRY_VERIFY(window.text().contains("No run to replay yet"));
        saveShots(window, "replay-none");
        window.workspace()->navigate({.page = pageid::replay, .pack = m_pack});
        QTRY_VERIFY(window.text().contains("cannot be replayed"));
    }

    void opensOnARunAndOffersTheOthers()
    {
        ReplayWindow window(m_demo);
        window.showPage<ReplayPage>();
        window.waitForReplay();
        const ObjectId first = window.page().currentLink().pack;
        QVERIFY(window.text().contains(window.replay().summary()));

        auto *step = window.page().findChild<StepPane *>();
        const int narrow = step->width();
        step->actions().constFirst()->trigger();
        QTRY_VERIFY(step->width() > 2 * narrow);
        step->actions().constFirst()->trigger();
        QTRY_COMPARE(step->width(), narrow);

        QTest::mouseClick(buttonNamed(window.page(), "Choose a Run"), Qt::LeftButton);
        saveShots(window, "replay-chooser");
        auto *list = window.findChild<RunChooser *>()->findChild<QTreeView *>();
        auto *field = window.findChild<RunChooser *>()->findChild<QLineEdit *>();
        const int runs = list->model()->rowCount();
        QTest::keyClicks(field, "zeppelin");
        QTRY_COMPARE(list->model()->rowCount(), 0);
        QTest::keyClick(field, Qt::Key_Escape);
        QTRY_COMPARE(list->model()->rowCount(), runs);
        list->setCurrentIndex(list->model()->index(runs - 1, 0));
        QTest::keyClick(list, Qt::Key_Return);
        window.waitForReplay();
        QVERIFY(window.page().currentLink().pack != first);
        window.workspace()->goBack();
        window.waitForReplay();
        QCOMPARE(window.page().currentLink().pack, first);
    }

    void arrivesFromThePacksPageAndKeepsItsPlaceInAnotherLanguage()
    {
        ReplayWindow window(m_demo);
        window.workspace()->navigate(Link::toPack(m_pack, m_fix));
        QTRY_VERIFY(window.workspace()->currentLink().place == m_fix
                    && actionNamed(window, "Open in Replay")->isEnabled());
        actionNamed(window, "Open in Replay")->trigger();
        window.waitForReplay();
        QCOMPARE(window.page().currentLink().place, m_fix);
        QTRY_VERIFY(window.text().contains("Base: ")
                    && window.text().contains("position < leftover"));
        saveShots(window, "replay-demo");

        window.switchLanguage(Language::BrazilianPortuguese);
        window.waitForReplay();
        QCOMPARE(window.page().currentLink().place, m_fix);
        QVERIFY(window.minimumSizeHint().width() <= 1280);
        saveShots(window, "replay-demo-pt");
    }

    void timelineIsUsedWithMouseAndKeys()
    {
        ReplayWindow window(m_demo);
        window.go(m_pack);
        TimelineView &timeline = window.timeline();
        const auto span = [&timeline] { return timeline.frame().to - timeline.frame().from; };
        const double whole = span();
        const int last = window.view().replayed()->timeline.size() - 1;

        QTest::mouseClick(&timeline, Qt::LeftButton, {}, window.pointOf(5));
        QCOMPARE(timeline.current(), 5);
        window.key(Qt::Key_Right);
        QCOMPARE(timeline.accessibleDescription(), window.view().replayed()->descriptionOf(6));
        QTest::mousePress(&timeline, Qt::LeftButton, {}, {window.pointOf(0).x(), 3});
        QCOMPARE(timeline.current(), 0);
        QTest::mouseRelease(&timeline, Qt::LeftButton, {}, {timeline.width() + 50, 3});
        QCOMPARE(timeline.current(), last);

        QTest::mousePress(&timeline, Qt::LeftButton, {}, window.pointOf(3));
        QTest::mouseRelease(&timeline, Qt::LeftButton, {}, window.pointOf(9));
        QVERIFY(span() < whole / 2);
        QCOMPARE(timeline.current(), last);
        const double from = timeline.frame().from;
        window.key(Qt::Key_D);
        QVERIFY(timeline.frame().from > from);
        window.key(Qt::Key_A);
        QCOMPARE(timeline.frame().from, from);
        window.key(Qt::Key_F);
        window.key(Qt::Key_W);
        QCOMPARE(span(), whole / 1.5);
        window.key(Qt::Key_S);
        QCOMPARE(span(), whole);

        window.key(Qt::Key_Space);
        QCOMPARE(timeline.current(), 0);
        QTRY_VERIFY(timeline.current() > 0);
    }

    void showsAndSavesAFileAsItStood()
    {
        ReplayWindow window(m_demo);
        auto *tree = window.findChild<MomentTree *>();
        const QAbstractItemModelTester tester(tree->model());
        window.go(m_pack, Place{Place::Part::Step, m_fix.position - 1}, "tally/split.py");
        window.showFileTab(1);
        QTRY_VERIFY(window.text().contains("def balances")
                    && window.text().contains("position <= leftover"));
        QCOMPARE(tree->currentIndex().data(Qt::AccessibleTextRole), "tally/split.py, Modified");

        QTest::keyClick(&window.timeline(), Qt::Key_S, Qt::ControlModifier);
        const QTemporaryDir folder;
        auto *dialog = window.findChild<QFileDialog *>();
        QVERIFY(dialog);
        dialog->findChild<QLineEdit *>()->setText(folder.filePath("saved.py"));
        QTest::keyClick(dialog->findChild<QLineEdit *>(), Qt::Key_Return);
        QTRY_COMPARE(
            contentsOf(folder.filePath("saved.py")),
            contentsOf(m_demo + "/tally/split.py").replace("n < leftover", "n <= leftover"));

        QTest::keyClick(tree, Qt::Key_Down);
        QTRY_VERIFY(window.text().contains("import unittest"));
        window.key(Qt::Key_Home);
        QTRY_VERIFY(window.text().contains("No file yet"));
        QCOMPARE(tree->model()->rowCount(), 0);
    }

    void findsDivergencesAgainstOtherCode()
    {
        ReplayWindow window(m_demo);
        window.go(m_pack, Place{Place::Part::Prompt, 0});
        QCOMPARE(window.replay().fidelity, Fidelity::Exact);
        window.choose(1);
        window.waitForReplay();
        QVERIFY(window.text().contains("gave another result"));
        int found = 0;
        for (; actionNamed(window.page(), "Next Divergence")->isEnabled(); ++found) {
            window.key(Qt::Key_N);
            QCOMPARE(window.replay().steps[window.view().place()->position].verdict(),
                     Verdict::Diverged);
            if (found == 0)
                saveShots(window, "replay-diverged");
        }
        QCOMPARE(found, window.replay().count(Verdict::Diverged));

        window.choose(2);
        QTest::keyClicks(window.focusWidget(), "no-such-branch");
        QTest::keyClick(window.focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(window.text().contains("cannot be replayed")
                    && window.text().contains("no-such-branch"));
    }

    void showsDriftAndHostileTextAsTheyAre()
    {
        const QTemporaryDir folder;
        const ObjectId pack =
            packSteps(folder.path(),
                      {{"write_file", {{"path", hostileText}, {"content", hostileText}}, "ok"}});
        ReplayWindow window(folder.path());
        window.go(pack);
        QVERIFY(window.text().contains("plan9"));
        QVERIFY(window.timeline().frame().shownLanes == QList({Lane::Prompts, Lane::Writes}));
        QTRY_VERIFY(window.text().count(hostileTextShown) >= 4);
        QVERIFY(!window.text().contains('\x1b'));
    }

    void opensAtTheLineThatALinkQuotes()
    {
        const QTemporaryDir folder;
        const QString text = QString("filler\n").repeated(99) + "  the  line\n";
        const ObjectId pack =
            packSteps(folder.path(),
                      {{"write_file", {{"path", "b.txt"}, {"content", text.repeated(3)}}, "ok"}});
        ReplayWindow window(folder.path());
        window.workspace()->navigate({.page = pageid::replay,
                                      .pack = pack,
                                      .path = "b.txt",
                                      .line = 210,
                                      .item = "the line"});
        const QList<QPlainTextEdit *> views = window.page().findChildren<QPlainTextEdit *>();
        const QPlainTextEdit *file =
            *std::ranges::find(views, "Text of the file", &QWidget::accessibleName);
        QTRY_VERIFY(file->isVisible());
        QCOMPARE(file->textCursor().blockNumber() + 1, 200);
    }

    void showsAChangeOutsideTheRecordAsAGap()
    {
        const QTemporaryDir folder;
        const Store store = *Store::openOrCreate(folder.path());
        MemoryContent content;
        Run run;
        run.details = RunDetails{.format = "made-up", .session = "gap", .cwd = folder.path()};
        for (const char *text : {"kept\nfirst\n", "kept\nreformatted\n"}) {
            Step &step = run.steps.emplaceBack();
            step.index = run.steps.size() - 1;
            step.type = steptype::toolCall;
            step.parameters = "{}";
            step.action = Action::Read;
            step.outcome = Outcome::Succeeded;
            step.effects += {.path = folder.filePath("a.txt"),
                             .after = content.keep(text),
                             .firstLine = 1,
                             .lineCount = 2,
                             .totalLines = 2};
        }
        const Result<ObjectId> pack = storeRun(store, run, content);
        QVERIFY_OK(pack);
        ReplayWindow window(folder.path());
        window.go(*pack);
        QTest::mouseClick(buttonNamed(window.page(), "Gap 1"), Qt::LeftButton);
        QTRY_VERIFY(window.text().contains("Gap: it had changed outside the record before step 1"));
        window.showFileTab(3);
        QVERIFY(window.text().contains("first\nreformatted"));
        saveShots(window, "replay-gap");
    }

    void runsOnlyTheCommandsThatWereTicked()
    {
        const QTemporaryDir folder;
        const ObjectId pack = packSteps(
            folder.path(), {{"bash", {{"command", "echo one"}}, "one\n"},
                            {"bash", {{"command", "echo two # " + hostileText}}, "two\n"}});
        ReplayWindow window(folder.path());
        window.go(pack);
        QVERIFY(window.replay().commands.isEmpty());
        QTest::mouseClick(buttonNamed(window.page(), "Run Commands…"), Qt::LeftButton);
        auto *dialog = window.findChild<CommandsDialog *>();
        auto *list = dialog->findChild<QListView *>();
        const QAbstractItemModelTester tester(list->model());
        QTRY_COMPARE(list->model()->rowCount(), 2);
        QCOMPARE(list->model()->index(1, 0).data(), "echo two # " + hostileTextShown);
        QVERIFY(!buttonNamed(*dialog, "Run 0 Commands")->isEnabled());
        QTest::keyClick(list, Qt::Key_Space);
        saveShots(*dialog, "replay-commands");

        QAbstractButton *run = buttonNamed(*dialog, "Run 1 Command");
        QCOMPARE(run->isEnabled(), bool(checkSandbox()));
        if (!run->isEnabled())
            return;
        QTest::mouseClick(run, Qt::LeftButton);
        window.waitForReplay();
        QCOMPARE(window.replay().commands.keys(), QList{0});
        QCOMPARE(window.replay().steps[1].reason, Reason::CommandNotRun);
    }

    void canBeCancelled()
    {
        const QTemporaryDir folder;
        const ObjectId pack = packSteps(
            folder.path(), QList<LoggedCall>(20'000, LoggedCall(QString("read_file"),
                                                                QJsonObject{{"path", "a.txt"}},
                                                                QString("one\n"))));
        ReplayWindow window(folder.path());
        window.workspace()->navigate({.page = pageid::replay, .pack = pack});
        QCoreApplication::sendPostedEvents();
        QVERIFY(buttonNamed(window.page(), "Cancel"));
        QTest::mouseClick(buttonNamed(window.page(), "Cancel"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(window.text().contains("The replay was cancelled"), 30'000);
    }

    void drawsOneFailureAmongThousandsOfSteps()
    {
        const auto run = std::make_shared<Run>();
        run->steps.resize(20'000);
        Replay replay{.states = std::make_shared<FileStates>(OpenRun{.run = run})};
        replay.steps.fill({StepKind::Write, Reason::Applies}, run->steps.size());
        replay.steps[12'345].reason = Reason::Contradiction;
        const auto replayed =
            std::make_shared<ReplayedRun>(ReplayedRun{replay, Timeline(*run, replay.steps)});
        TimelineView view;
        showWindow(view);
        view.setReplay(replayed);
        const QPoint mark(int(view.frame().xOf(replayed->timeline.at(12'345).at)),
                          view.frame().laneRect(Lane::Writes).center().y());
        const QImage picture = view.grab().toImage();
        QCOMPARE(picture.pixelColor(mark + QPoint(4, 1)).name(),
                 Theme().color(toneOf(MarkKind::Failed)).name());
        QCOMPARE(picture.pixelColor(mark + QPoint(40, 1)).name(),
                 Theme().color(toneOf(MarkKind::Matched)).name());
    }
};

CAIRN_TEST(TestReplayPage);
#include "tst_replaypage.moc"

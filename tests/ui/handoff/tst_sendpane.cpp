#include "support/ferrymemory.h"
#include "ui/support/testwindow.h"

#include "engine/handoff/demopacks.h"
#include "engine/transcripts/demo.h"
#include "model/handoff/packfilemodel.h"
#include "model/handoff/receiver.h"
#include "model/handoff/sender.h"
#include "ui/handoff/filebutton.h"
#include "ui/handoff/handoffpage.h"
#include "ui/handoff/packcharts.h"
#include "ui/handoff/packpreview.h"
#include "ui/widgets/codeview.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTreeView>

using namespace cairn;
using namespace cairn::testing;

class TestSendPane : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    std::optional<FerryProject> m_project;
    std::optional<TestWindow> m_window;

    HandoffPage &page() { return m_window->showPage<HandoffPage>(); }
    Sender &packs() { return m_window->session()->shared<Sender>(); }
    QString preview() { return page().findChild<PackPreview *>()->findChild<CodeView *>()->text(); }
    PackFileModel &files()
    {
        return *qobject_cast<PackFileModel *>(named<QTreeView>("Files in the chat pack").model());
    }

    template <typename Widget>
    Widget &named(const QString &name)
    {
        const QList<Widget *> widgets = page().findChildren<Widget *>();
        return **std::ranges::find(widgets, name, &QWidget::accessibleName);
    }

    void settle()
    {
        page();
        QTRY_VERIFY_WITH_TIMEOUT(packs().isUpToDate(), patience);
    }

    void open(const QString &root)
    {
        m_window.reset();
        m_window.emplace(root);
        settle();
    }

    void ask(const QString &task, const QString &budget)
    {
        named<QComboBox>("Token budget").setEditText(budget);
        QTest::keyClicks(&named<QLineEdit>("Task"), task);
        settle();
    }

    void clickCell(const QString &path, int column)
    {
        auto &tree = named<QTreeView>("Files in the chat pack");
        const QModelIndex cell = files().indexOf(path).siblingAtColumn(column);
        QVERIFY2(cell.isValid(), qPrintable(path));
        tree.scrollTo(cell);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(cell).center());
        settle();
    }

    QString copy()
    {
        QSignalSpy left(&packs(), &Sender::leaving);
        actionNamed(page(), "Copy Chat Pack")->trigger();
        if (left.isEmpty())
            left.wait(patience);
        settle();
        return QGuiApplication::clipboard()->text();
    }

    void shoot(const QString &name)
    {
        if (!qEnvironmentVariableIsSet("CAIRN_TEST_SHOTS"))
            return;
        for (const Language language : {Language::BrazilianPortuguese, Language::English}) {
            m_window->switchLanguage(language);
            settle();
            saveShots(*m_window, "send-" + name + (language == Language::English ? "" : "-pt"));
        }
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->addCode();
        open(m_project->root());
    }

    void cleanup()
    {
        m_window.reset();
        Job::waitForAll();
    }

    void followsTheTaskAsItIsTyped()
    {
        shoot("empty");
        const QAbstractItemModelTester tester(&files());
        QVERIFY(!preview().contains("def "));
        buttonNamed(page(), "All files")->click();
        QTRY_VERIFY_WITH_TIMEOUT(files().indexOf("kiosk/fares.py").isValid(), patience);
        ask("release holds", "3,000");
        QVERIFY(preview().contains("def release_hold_0"));
        QCOMPARE(packs().pack().tokenCap, 3000);
        const QModelIndex best = files().index(0, 0, files().index(0, 0));
        QCOMPARE(best.data(), "holds.py");
        QVERIFY(best.siblingAtColumn(PackFileModel::Why).data().toString().contains("hold"));

        // Copying waits for what was typed a moment ago.
        named<QLineEdit>("Task").setText("price fares");
        QVERIFY(copy().contains("### THE TASK\nprice fares\n"));
        QTRY_VERIFY(page().findChild<SavingsChart *>()->accessibleDescription().contains(
            "fewer tokens in 1 chat pack"));
    }

    void remembersTheRequestPinsAndExclusions()
    {
        ask("release holds", "2000");
        clickCell("kiosk/holds.py", PackFileModel::Exclude);
        named<QLineEdit>("Find a file").setText("BERTH5");
        QTRY_VERIFY(!files().indexOf("kiosk/holds.py").isValid());
        QCOMPARE(files().index(0, 0).data(), "harbour/berths");
        QCOMPARE(files().rowCount(files().index(0, 0)), 1);
        clickCell("harbour/berths/berth5.py", PackFileModel::Pin);

        open(m_project->root());
        QCOMPARE(named<QLineEdit>("Task").text(), "release holds");
        QVERIFY(preview().contains("moor_vessel5") && !preview().contains("release_hold_0"));
        QVERIFY(labelsOf(page()).contains("no room for all of harbour/berths/berth5.py"));
        shoot("chosen");
        clickCell("kiosk/holds.py", PackFileModel::Exclude);
        QVERIFY(packs().pack().choices.paths(handoff::Choice::Excluded).isEmpty());
    }

    void copiesPartsThatBelongTogether()
    {
        named<QComboBox>("Parts").setCurrentIndex(1);
        ask("moor vessels", "5000");
        shoot("parts");
        const QStringList parts = packs().pack().parts;
        QVERIFY(parts.size() >= 3);
        for (qsizetype i = 0; i < parts.size(); ++i) {
            QVERIFY(
                buttonNamed(page(), QString("Copy Part %1 of %2").arg(i + 1).arg(parts.size())));
            QVERIFY(handoff::Metrics::load(m_project->root())->runs.isEmpty());
            QCOMPARE(copy(), parts.at(i));
            plant(m_project->root() + "/moor.py", "def moor_vessels(): pass\n");
            packs().refresh();
            settle();
        }
        QVERIFY(preview().contains("moor.py"));
        QCOMPARE(handoff::Metrics::load(m_project->root())->runs.size(), 1);
    }

    void servesAChatThatIsUnderWay()
    {
        ask("release holds", "3000");
        copy();
        buttonNamed(page(), "Only what changed since my last pack")->click();
        m_project->addFact("Ramps freeze.");
        QTRY_VERIFY(preview().contains("Since then: 1 new fact."));
        QVERIFY(!preview().contains("release_hold_0"));
        QCOMPARE(files().indexOf("kiosk/holds.py").siblingAtColumn(PackFileModel::Why).data(),
                 "Already sent");
    }

    void takesTheReplyAndStartsAfresh()
    {
        named<QLineEdit>("Task").setFocus();
        ask("release holds", "3000");
        copy();
        QVERIFY(!qobject_cast<QLineEdit *>(m_window->focusWidget())); // It would take Ctrl+V.

        buttonNamed(page(), "Only what changed since my last pack")->click();
        auto &receiver = m_window->session()->shared<Receiver>();
        receiver.receive(
            "```pactx-update\nversion: \"1.1\"\nstate: {new_facts: [Ramps freeze]}\n```");
        QTRY_VERIFY(receiver.review().canApply());
        QVERIFY(packs().request()->sinceLast);
        receiver.apply();
        QTRY_VERIFY(!packs().request()->sinceLast);
    }

    void leavesAsAFile()
    {
        QSignalSpy staged(&packs(), &Sender::staged);
        QTest::mousePress(page().findChild<PackFileButton *>(), Qt::LeftButton);
        QVERIFY(staged.wait(patience));
        QTest::mouseRelease(page().findChild<PackFileButton *>(), Qt::LeftButton, {}, {-50, -50});
        QCOMPARE(contentsOf(staged.first().first().toString()), preview().toUtf8());
        QVERIFY(handoff::Metrics::load(m_project->root())->runs.isEmpty());

        packs().saveAs(m_project->root() + "/saved.md");
        settle();
        QCOMPARE(contentsOf(m_project->root() + "/saved.md"), preview().toUtf8());
        QCOMPARE(handoff::Metrics::load(m_project->root())->runs.size(), 1);
    }

    void saysWhenTheBudgetIsTooSmall()
    {
        ask({}, "20");
        QVERIFY(labelsOf(page()).contains("The budget is too small"));
        QVERIFY(!buttonNamed(page(), "Copy Chat Pack")->isEnabled());
        ask({}, "600");
        QVERIFY(labelsOf(page()).contains("out to fit the budget: "));
        QVERIFY(buttonNamed(page(), "Copy Chat Pack")->isEnabled());
    }

    void theDemoHasSomethingToShow()
    {
        const QString demo = *prepareDemo();
        QVERIFY_OK(handoff::addDemoChatPacks(demo));
        open(demo);
        QVERIFY(files().indexOf("tally/split.py").isValid());
        QTRY_VERIFY(packs().metrics().runs.size() >= 5);
        shoot("demo");
    }
};

CAIRN_TEST(TestSendPane);
#include "tst_sendpane.moc"

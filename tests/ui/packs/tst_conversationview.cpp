#include "model/packs/samplerun.h"
#include "ui/support/windows.h"

#include "ui/packs/conversationview.h"
#include "ui/packs/fulltextdialog.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/codeview.h"

#include <QAccessible>
#include <QClipboard>
#include <QScrollBar>
#include <QTextDocumentFragment>

using namespace cairn;
using namespace cairn::testing;

namespace {

class ShownRun : public ConversationView
{
public:
    explicit ShownRun(const SampleRun &run)
    {
        turns().setConversation(std::make_shared<const Conversation>(run.open()));
        showWindow(*this);
        setFocus();
        settle();
    }

    void settle() const
    {
        if (!QTest::qWaitFor([this] { return isSettled(); }, 15'000))
            qFatal("The view does not settle");
    }
    void grow(const SampleRun &run)
    {
        turns().grow(std::make_shared<const Conversation>(run.open()));
        settle();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(this, key, modifiers);
        settle();
    }
    void click(QPoint position) const
    {
        QTest::mouseClick(viewport(), Qt::LeftButton, {}, position);
        settle();
    }
    bool isAtEnd() const { return verticalScrollBar()->value() == verticalScrollBar()->maximum(); }
};

SampleRun longRun(int rounds)
{
    SampleRun run("Long");
    for (int round = 0; round < rounds; ++round)
        run.reply(QByteArray("A paragraph.\n\n").repeated(1 + round % 5)).command("make", "ok");
    return run;
}

} // namespace

class TestConversationView : public QObject
{
    Q_OBJECT

private slots:
    void unfoldsByClickAndByKey()
    {
        ShownRun view(SampleRun("Run").prompt("Build it").command("make", "one\ntwo\nthree"));
        const int folded = view.rowHeight(1);
        view.click(view.partsOf(1).header.center());
        QVERIFY(view.rowHeight(1) > 4 * folded);
        view.press(Qt::Key_Left);
        QCOMPARE(view.rowHeight(1), folded);
        view.press(Qt::Key_Space);
        QVERIFY(view.rowHeight(1) > 4 * folded);
        view.press(Qt::Key_Up);
        QCOMPARE(view.currentPlace(), (Place{Place::Part::Prompt, 0}));
    }

    void forgetsTheHeightsOfTheRunBefore()
    {
        ShownRun view(longRun(200));
        view.press(Qt::Key_End);
        SampleRun calls("Calls");
        for (int call = 0; call < 400; ++call)
            calls.command("make", "ok");
        view.turns().setConversation(std::make_shared<const Conversation>(calls.open()));
        view.settle();
        QCOMPARE(view.verticalScrollBar()->value(), 0);
        QCOMPARE(view.rowHeight(398), TurnDelegate::foldedHeight());
    }

    void copiesWhatIsDraggedOver()
    {
        const ShownRun view(SampleRun("Run").prompt("First").command("make", "").reply("**Last**"));
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.partsOf(0).body.topLeft());
        QTest::mouseMove(view.viewport(), view.partsOf(2).body.center());
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, view.partsOf(2).body.center());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "First\nBash make\nLast");
    }

    void copiesAWholeStepWithoutASelection()
    {
        ShownRun view(SampleRun("Run").reply("**Bold** words"));
        view.press(Qt::Key_Down);
        view.press(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "**Bold** words");
    }

    void keepsMarkupAndControlsAsText()
    {
        const QByteArray hostile = hostileText.toUtf8();
        ShownRun view(
            SampleRun("Run").prompt(hostile).reply(hostile).command(hostileText, hostile));
        view.turns().setAllOpen(true);
        for (int row = 0; row < 3; ++row) {
            view.press(Qt::Key_Down);
            view.press(Qt::Key_A, Qt::ControlModifier);
            QVERIFY2(view.selectedText().endsWith(hostileTextShown),
                     qPrintable(view.selectedText()));
        }
        const QString tip = view.turns().index(2).data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith(hostileTextShown));
    }

    void givesScreenReadersTheText()
    {
        ShownRun view(SampleRun("Run").prompt("Build it"));
        QAccessibleInterface *table = QAccessible::queryAccessibleInterface(&view);
        QCOMPARE(table->tableInterface()->cellAt(0, 0)->text(QAccessible::Name),
                 "Prompt, Build it");
    }

    void offersTheRestOfAHugeText()
    {
        const QByteArray output = QByteArray("line\n").repeated(20'000) + "needle";
        ShownRun view(SampleRun("Run").command("make", output));
        view.turns().setQuery(SearchQuery("needle"));
        view.showPlace({Place::Part::Step, 0});
        view.settle();
        QVERIFY(view.turns().bodyAt(0)->sections.last().laterMatch.contains("needle"));
        const QPoint showAll = view.partsOf(0).body.bottomLeft() + QPoint(20, -8);
        QVERIFY(view.viewport()->rect().contains(showAll));
        view.click(showAll);
        QTRY_VERIFY(view.findChild<CodeView *>());
        QCOMPARE(view.findChild<CodeView *>()->text(), output);
    }

    void readsOnlyWhatIsNear()
    {
        ShownRun view(longRun(2000));
        QVERIFY(view.turns().bodyAt(0));
        QVERIFY(!view.turns().bodyAt(2000));
        view.press(Qt::Key_End);
        QVERIFY(view.isAtEnd());
        QVERIFY(view.turns().bodyAt(3998));
        QVERIFY(!view.turns().bodyAt(0));
    }

    void holdsItsPlaceAsTextsArrive()
    {
        ShownRun view(longRun(2000));
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->maximum() / 2);
        view.settle();
        // Scrolling up meets rows that have never been measured.
        for (int turn = 0; turn < 20; ++turn) {
            const int row = view.rowAt(50);
            const int top = view.rowViewportPosition(row);
            view.verticalScrollBar()->setValue(view.verticalScrollBar()->value() - 300);
            view.settle();
            QCOMPARE(view.rowViewportPosition(row), top + 300);
        }
        const int row = view.rowAt(0);
        const int top = view.rowViewportPosition(row);
        useAppearance(Appearance::Dark);
        view.settle();
        useAppearance(Appearance::Light);
        view.settle();
        QCOMPARE(view.rowViewportPosition(row), top);
    }

    void followsGrowthOnlyFromTheEnd()
    {
        SampleRun run = longRun(40);
        ShownRun view(run);
        view.press(Qt::Key_End);
        view.grow(run.reply(QByteArray("More.\n\n").repeated(9)));
        QVERIFY(view.isAtEnd());

        view.press(Qt::Key_PageUp);
        const int current = view.currentIndex().row();
        const int top = view.rowViewportPosition(current);
        view.grow(run.reply("Yet more."));
        QCOMPARE(view.currentIndex().row(), current);
        QCOMPARE(view.rowViewportPosition(current), top);
    }
};

CAIRN_TEST(TestConversationView);
#include "tst_conversationview.moc"

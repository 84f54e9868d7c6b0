#include "ui/support/windows.h"

#include "engine/base/language.h"
#include "engine/runs/madeuprun.h"
#include "ui/compare/compareview.h"
#include "ui/compare/placelist.h"
#include "ui/widgets/codeview.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace cairn;
using namespace cairn::testing;

namespace {

/// Two runs that differ in their model, a parameter, a result and one extra step.
struct ShownComparison : CompareView
{
    ShownComparison()
    {
        a.prompt("Fix the tide table").call("Read", "tides.py", "low\nhigh\n");
        a.call("Bash", "pytest", "1 failed").call("Bash", "git status", "clean");
        b.prompt("Fix the tide table").call("Read", "tides.py", "low\nhigh\n");
        b.call("Bash", "pytest -q", "1 failed")
            .call("Edit", hostileText)
            .call("Bash", "git status", "dirty");
        b.run.model = "another-model";
        showWindow(*this);
        compare(a.opened(), b.opened());
        std::ignore = QTest::qWaitFor([this] { return list->isVisible(); });
    }

    int rows() const { return list->model()->rowCount(); }
    QString currentText() const { return list->currentIndex().data().toString(); }
    QString diffText() const { return findChildren<CodeView *>().last()->toPlainText(); }
    void press(Qt::Key key) const { QTest::keyClick(list, key); }

    MadeUpRun a{"a"};
    MadeUpRun b{"b"};
    PlaceList *list = static_cast<PlaceList *>(findChild<QTableView *>());
    QAbstractItemModelTester tester{list->model()};
};

} // namespace

class TestCompareView : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(Language::English); }

    void walksThroughTheDifferences()
    {
        ShownComparison view;
        QVERIFY(labelsOf(view).contains("4 differences"));
        QTRY_VERIFY(view.diffText().contains("Model: another-model"));
        view.press(Qt::Key_N);
        QTRY_VERIFY(view.diffText().contains("pytest -q"));
        saveShots(view, "compare");
        view.press(Qt::Key_N);
        QVERIFY(view.currentText().contains(hostileTextShown));
        QTRY_VERIFY(labelsOf(view).contains("Only in B"));
        view.press(Qt::Key_N);
        QTRY_COMPARE(view.diffText(), "clean\ndirty");
        QVERIFY(!actionNamed(view, "Next Difference")->isEnabled());
        view.press(Qt::Key_P);
        QVERIFY(view.currentText().contains("Edit"));
    }

    void listsChangedFilesAfterTheSteps()
    {
        ShownComparison view;
        view.b.run.steps[2].effects += FileEffect{.kind = FileEffect::Kind::Edit, .path = "ebb.py"};
        view.compare(view.a.opened(), view.b.opened());
        QTRY_COMPARE(view.rows(), 7);
        QVERIFY(view.currentText().contains("another-model"));
        view.list->goToRow(5);
        QVERIFY(view.currentText().contains("git status"));
        view.list->goToRow(6);
        QTRY_VERIFY(view.diffText().contains("ebb.py"));
    }

    void showsTheTextOfEqualRows()
    {
        const ShownComparison view;
        view.list->goToRow(1);
        QTRY_COMPARE(view.diffText(), "Fix the tide table");
        QVERIFY(labelsOf(view).contains("The same in both runs"));
    }

    void filtersByKind()
    {
        ShownComparison view;
        QCOMPARE(view.rows(), 6);
        view.press(Qt::Key_D);
        QCOMPARE(view.rows(), 4);
        QVERIFY(!buttonNamed(view, "Prompt")->isEnabled());
        buttonNamed(view, "Parameters")->click();
        QCOMPARE(view.rows(), 1);
        QVERIFY(view.currentText().contains("pytest -q"));

        const QSignalSpy closing(&view, &CompareView::closeRequested);
        view.press(Qt::Key_Escape);
        QCOMPARE(view.rows(), 4);
        QVERIFY(view.currentText().contains("pytest -q"));
        QCOMPARE(closing.size(), 0);
        view.press(Qt::Key_Escape);
        QCOMPARE(closing.size(), 1);
    }

    void swapsSidesAndOpensAPlace()
    {
        ShownComparison view;
        std::optional<Step> opened;
        connect(&view, &CompareView::placeRequested, this, [&](const OpenRun &run, Place place) {
            opened = run.run->steps.at(place.position);
        });
        view.press(Qt::Key_X);
        QTRY_VERIFY(view.list->isVisible());
        view.list->goToRow(4);
        QTRY_VERIFY(labelsOf(view).contains("Only in A"));
        view.press(Qt::Key_Return);
        QCOMPARE(opened.value_or(Step()).tool, "Edit");
    }

    void findsOneDifferenceInAHundredThousandSteps()
    {
        MadeUpRun first("a");
        first.call("Bash", "true");
        first.run.steps.fill(first.run.steps.first(), 100'000);
        MadeUpRun second = first;
        second.run.steps[90'000].output = second.content->keep("surprise");
        useLanguage(Language::BrazilianPortuguese);
        CompareView view;
        showWindow(view);
        view.compare(first.opened(), second.opened());
        QTRY_COMPARE_WITH_TIMEOUT(view.findChild<QTableView *>()->currentIndex().row(), 90'000,
                                  120'000);
        QTRY_COMPARE(view.findChildren<CodeView *>().last()->toPlainText(), "surprise");
        saveShots(view, "compare-long");
    }
};

CAIRN_TEST(TestCompareView);
#include "tst_compareview.moc"

#include "engine/care/upkeep/grownproject.h"
#include "ui/support/testwindow.h"

#include "ui/care/storebutton.h"
#include "ui/care/storedialog.h"
#include "ui/packs/packspage.h"
#include "ui/provenance/provenancepage.h"
#include "ui/provenance/reportdialog.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>
#include <QTabBar>
#include <QTreeWidget>

using namespace cairn;
using namespace cairn::testing;

class TestCareWindow : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    static void waitFor(const QWidget &widget, const QString &text)
    {
        QTRY_VERIFY2_WITH_TIMEOUT(labelsOf(widget).contains(text), qPrintable(labelsOf(widget)),
                                  patience);
    }

private slots:
    void showsTheSizeRepairsAndCleansUp()
    {
        const GrownProject project;
        const QString size = describeBytes(measureStore(project.store())->bytes);
        TestWindow window(project.root());
        auto &page = window.showPage<PacksPage>();
        auto *button = page.findChild<StoreButton *>();
        QTRY_COMPARE_WITH_TIMEOUT(button->text(), "Store: " + size, patience);
        saveShots(window, "store-size");
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QApplication::clipboard()->setText("ctx://" + project.packs[0].hex());
        QTRY_VERIFY_WITH_TIMEOUT(readHolds(project.store())->contains(project.packs[0]), patience);

        plant(project.store().objectPath(project.runOf(project.other).prompts[0].content), "?");
        button->click();
        auto &dialog = *page.findChild<StoreDialog *>();
        waitFor(dialog, "The store has 1 fault.");
        saveShots(dialog, "store-check");
        buttonNamed(dialog, "Repair")->click();
        waitFor(dialog, "Repaired 1 fault.\nThe store is sound.");

        dialog.findChild<QTabBar *>()->setCurrentIndex(StoreDialog::CleanUp);
        waitFor(dialog, "Superseded packs to drop: 1.");
        QCOMPARE(project.listed().size(), 4);
        saveShots(dialog, "store-cleanup");
        buttonNamed(dialog, "Clean Up")->click();
        waitFor(dialog, "There is nothing to clean up.");
        QCOMPARE(project.listed(), (QSet{project.packs[0], project.packs[2], project.other}));
        QTRY_VERIFY_WITH_TIMEOUT(button->text() != "Store: " + size, patience);
    }

    void forgetsTheSelectedRunAfterAPreview()
    {
        const GrownProject project;
        TestWindow window(project.root());
        auto &page = window.showPage<PacksPage>();
        page.open(Link::toPack(project.packs[2]));
        waitFor(page, "Plan for " + GrownProject::word);
        actionNamed(page, "Forget Run…")->trigger();
        auto &dialog = *page.findChild<StoreDialog *>();
        waitFor(dialog, "Packs to remove: 3.");
        QCOMPARE(dialog.findChild<QTreeWidget *>()->topLevelItemCount(), 3);
        QCOMPARE(project.listed().size(), 4);
        saveShots(dialog, "store-forget");
        buttonNamed(dialog, "Forget for Good")->click();
        waitFor(dialog, "in 1 pack,");
        QTRY_VERIFY_WITH_TIMEOUT(page.currentLink().pack != project.packs[2], patience);
        Job::waitForAll();
        QCOMPARE(project.traces(), QStringList());
    }

    void savesAReport()
    {
        const GrownProject project;
        QCOMPARE(project.cairn({"attest", GrownProject::file}).exitCode, 0);
        TestWindow window(project.root());
        auto &page = window.showPage<ProvenancePage>();
        buttonNamed(page, "Report…")->click();
        auto &dialog = *page.findChild<ReportDialog *>();
        dialog.saveAs(project.outside("missing/report.html"));
        waitFor(dialog, "Cannot write");
        saveShots(dialog, "report-dialog");
        dialog.saveAs(project.outside("report.html"));
        waitFor(page, "The attested file verifies.");
        saveShots(window, "report-saved");
        QVERIFY(
            contentsOf(project.outside("report.html")).contains("Plan for " + GrownProject::word));
    }
};

CAIRN_TEST(TestCareWindow);
#include "tst_carewindow.moc"

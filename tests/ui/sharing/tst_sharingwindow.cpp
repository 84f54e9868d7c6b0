#include "engine/care/sharing/teammate.h"
#include "engine/provenance/agentproject.h"
#include "support/fakekeys.h"
#include "ui/support/testwindow.h"

#include "ui/packs/packspage.h"
#include "ui/provenance/provenancepage.h"
#include "ui/sharing/pulldialog.h"
#include "ui/sharing/remotebox.h"
#include "ui/sharing/sharedialog.h"
#include "ui/sharing/shipmentview.h"

#include <QCheckBox>

using namespace cairn;
using namespace cairn::testing;

/// Waits for work that starts git several times.
#define QTRY_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 120'000)

class TestSharingWindow : public QObject
{
    Q_OBJECT

    /// The review of all packs, opened from the Packs page.
    static ShareDialog *reviewAll(PacksPage &page)
    {
        actionNamed(page, "Share Packs…")->trigger();
        auto *dialog = page.findChild<ShareDialog *>();
        const auto *view = dialog->findChild<ShipmentView *>();
        if (!QTest::qWaitFor([view] { return view->isEnabled(); }, 120'000))
            return nullptr;
        for (QComboBox *box : dialog->findChildren<QComboBox *>()) {
            if (!box->isEditable())
                box->setCurrentIndex(box->count() - 1);
        }
        return dialog;
    }

private slots:
    void aSecretBlocksUntilItIsRedacted()
    {
        const GitServer server;
        const Teammate person(server.url());
        const QByteArray token = fakeKey("ghp_", 36);
        person.importRun("harmless");
        person.import(MadeUpSession("leaky").prompt(hostileText + " Deploy with " + token));
        TestWindow window(person.root());
        auto &page = window.showPage<PacksPage>();
        ShareDialog *dialog = reviewAll(page);
        QVERIFY(dialog);
        auto *view = dialog->findChild<ShipmentView *>();
        QTRY_SOON(view->topLevelItemCount() == 2 && buttonNamed(*dialog, "Redact"));
        QTRY_COMPARE(dialog->findChild<RemoteBox *>()->chosen(), "origin");
        QVERIFY(view->topLevelItem(0)->text(0).contains(hostileTextShown.left(8)));
        QVERIFY(!view->topLevelItem(0)->text(0).contains(token));
        QAbstractButton *push = buttonNamed(*dialog, "Push");
        QVERIFY(!push->isEnabled());
        view->setCurrentItem(view->topLevelItem(0)->child(0));
        saveShots(*dialog, "share-blocked");

        view->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        QVERIFY(push->isEnabled());
        view->topLevelItem(0)->setCheckState(0, Qt::Checked);
        QTRY_VERIFY(buttonNamed(*dialog, "Redact"));
        buttonNamed(*dialog, "Redact")->click();
        QTRY_SOON(push->isEnabled());
        saveShots(*dialog, "share-redacted");
        push->click();
        QTRY_SOON(labelsOf(page).contains("Pushed 2 packs to origin"));
        saveShots(window, "share-pushed");
        QVERIFY(server.everyObject().contains("Deploy with REDACTED"));
        QVERIFY(!server.everyObject().contains(token));
    }

    void anAllowedValueGoesInABundleThatOpensByDrop()
    {
        const Teammate sender;
        const ObjectId pack = sender.import(MadeUpSession("one").prompt(fakeKey("ghp_", 36)));
        const QString bundle = sender.outside("evidence.cairn");
        {
            TestWindow window(sender.root());
            auto &page = window.showPage<PacksPage>();
            ShareDialog *dialog = reviewAll(page);
            QVERIFY(dialog);
            auto *view = dialog->findChild<ShipmentView *>();
            QTRY_SOON(view->topLevelItemCount() == 1);
            view->setCurrentItem(view->topLevelItem(0)->child(0));
            buttonNamed(*dialog, "Allow This Value")->click();
            QTRY_SOON(buttonNamed(*dialog, "Save as Bundle…")->isEnabled());
            dialog->saveBundle(sender.outside("evidence"));
            QTRY_SOON(labelsOf(page).contains("Saved 1 pack"));
        }
        {
            const Teammate reader;
            TestWindow window(reader.root());
            window.showPage<ProvenancePage>();
            QVERIFY(dropOn(window, {bundle}));
            QTRY_SOON(labelsOf(window).contains("Received 1 pack."));
            QTRY_SOON(window.findChild<PacksPage *>()->currentLink().pack == pack);
        }
        TestWindow withoutProject;
        QVERIFY(dropOn(withoutProject, {bundle}));
        QTRY_SOON(withoutProject.workspace()
                  && withoutProject.workspace()->currentLink().pack == pack);
    }

    void theProvenancePageFetchesWhatSidecarsName_data()
    {
        QTest::addColumn<bool>("withOthers");
        QTest::newRow("alone") << false;
        QTest::newRow("with the others") << true;
    }

    void theProvenancePageFetchesWhatSidecarsName()
    {
        QFETCH(const bool, withOthers);
        const GitServer server;
        const AgentProject project;
        gitIn(project.root(), {"remote", "add", "origin", server.url()});
        QVERIFY_EXIT(project.cairn({"attest", "src"}), 0);
        QVERIFY_EXIT(project.cairn({"push", "--attested"}), 0);
        QVERIFY(QDir(project.at(".ctx")).removeRecursively());
        const Teammate other(server.url());
        const ObjectId unattested = other.importRun("unattested");
        QVERIFY_EXIT(other.cairn({"push", "--all"}), 0);

        TestWindow window(project.root());
        auto &page = window.showPage<ProvenancePage>();
        QTRY_SOON(buttonNamed(page, "Fetch…"));
        saveShots(window, "fetch-offer");
        buttonNamed(page, "Fetch…")->click();
        auto *dialog = page.findChild<PullDialog *>();
        QTRY_SOON(buttonNamed(*dialog, "Pull")->isEnabled());
        dialog->findChild<QCheckBox *>()->setChecked(withOthers);
        saveShots(*dialog, "fetch-dialog");
        buttonNamed(*dialog, "Pull")->click();
        QTRY_SOON(!buttonNamed(page, "Fetch…"));
        QVERIFY_EXIT(project.cairn({"verify", "src"}), 0);
        QTRY_SOON(labelsOf(page).contains("Received"));
        QCOMPARE(Store::open(project.root())->hasPack(unattested), withOthers);
    }

    void aForgottenPackComesBackOnlyWhenAskedFor()
    {
        const GitServer server;
        const Teammate person(server.url());
        const ObjectId pack = person.importRun("regretted");
        QVERIFY_EXIT(person.cairn({"push", "--all"}), 0);
        QVERIFY_EXIT(person.cairn({"forget", pack.hex(), "--yes"}), 0);
        TestWindow window(person.root());
        auto &page = window.showPage<PacksPage>();
        actionNamed(page, "Pull Packs…")->trigger();
        auto *dialog = page.findChild<PullDialog *>();
        QTRY_SOON(buttonNamed(*dialog, "Pull")->isEnabled());
        buttonNamed(*dialog, "Pull")->click();
        QTRY_SOON(buttonNamed(page, "Bring Forgotten Packs Back"));
        QVERIFY(person.wholePacks().isEmpty());
        buttonNamed(page, "Bring Forgotten Packs Back")->click();
        QTRY_SOON(labelsOf(page).contains("Received"));
        QCOMPARE(person.wholePacks(), QList{pack});
    }

    void aFailedPullSaysWhyAndOffersAnotherTry()
    {
        const GitServer server;
        const Teammate person(server.url() + "-gone");
        TestWindow window(person.root());
        auto &page = window.showPage<PacksPage>();
        QTRY_SOON(buttonNamed(page, "Pull Packs…"));
        buttonNamed(page, "Pull Packs…")->click();
        auto *dialog = page.findChild<PullDialog *>();
        QTRY_SOON(buttonNamed(*dialog, "Pull")->isEnabled());
        buttonNamed(*dialog, "Pull")->click();
        QTRY_SOON(buttonNamed(page, "Try Again"));
        QVERIFY2(labelsOf(page).contains("team.git-gone"), qPrintable(labelsOf(page)));
        saveShots(window, "pull-failed");
        QVERIFY(!QFile::exists(person.root() + "/.ctx"));
    }
};

CAIRN_TEST(TestSharingWindow);
#include "tst_sharingwindow.moc"

#include "packswindow.h"

#include "support/madeupexport.h"
#include "support/madeupsession.h"

#include "model/packs/transcriptintake.h"
#include "ui/packs/conversationpicker.h"
#include "ui/widgets/banner.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QTimer>
#include <QTreeView>

using namespace cairn;
using namespace cairn::testing;

class TestPacksImport : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_project;

    QString root() const { return QDir(m_project->path()).canonicalPath(); }
    static QString agentFolder() { return QDir::homePath() + "/.claude/projects/project"; }
    static void append(const QString &name, const QByteArray &lines)
    {
        const QString path = agentFolder() + '/' + name + ".jsonl";
        QDir().mkpath(agentFolder());
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append));
        file.write(lines);
    }
    qsizetype storedPacks() const { return Store::open(root())->packs()->size(); }

private slots:
    void initTestCase() { useLanguage(Language::English); }
    void init() { m_project = std::make_unique<QTemporaryDir>(); }
    void cleanup() { QDir(agentFolder()).removeRecursively(); }

    void saysThatNothingWasFound()
    {
        PacksWindow window(root());
        QTRY_VERIFY(window.says("No runs yet"));
        saveShots(window, "packs-empty");
        QVERIFY_OK(Store::create(root()));
        QTRY_VERIFY(window.says("The store is empty"));
    }

    void writesNothingUntilTheOfferIsAccepted()
    {
        append("pears", MadeUpSession("pears", root()).conversation(3, 40));
        append("plums", MadeUpSession("plums", "/somewhere/else").conversation(3, 40));
        QCOMPARE(QProcess::execute("git", {"init", "-q", root()}), 0);
        PacksWindow window(root());
        QTRY_VERIFY(window.says("1 transcript of this project"));
        saveShots(window, "packs-offer");
        QCOMPARE(QDir(root()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{".git"});

        QVERIFY(window.click("Import and Follow"));
        QTRY_COMPARE(window.reading(), "Tend pears");
        QCOMPARE(window.listed().size(), 1);
        QVERIFY(window.says("git clean -x"));
    }

    void opensTheFirstRunOfAWholeImport()
    {
        for (int i = 0; i < 60; ++i) {
            const QString name = QString("row%1").arg(i);
            append(name, MadeUpSession(name, root()).conversation(3, 40));
        }
        QVERIFY_OK(Store::create(root()));
        PacksWindow window(root());
        auto &listing = window.session()->shared<PackListing>();
        QVERIFY(window.click("Import and Follow"));
        // As during a long import, the list fills bit by bit.
        QTimer often;
        often.callOnTimeout([&listing] {
            if (!listing.isRefreshing())
                listing.refresh();
        });
        often.start(1);
        QTRY_COMPARE_WITH_TIMEOUT(window.listed().size(), 60, 60'000);
        often.stop();
        QTRY_COMPARE(window.reading(), window.listed().first());
    }

    void asksWhichConversationsToImport()
    {
        const QTemporaryDir downloads;
        const QString file = plant(downloads.filePath("conversations.json"),
                                   madeUpExport({"pears", "plums", "<b>figs</b>"}));
        PacksWindow window(root());
        QTRY_VERIFY(window.says("No runs yet"));
        window.page().drop({.paths = {file}});
        QTRY_VERIFY(window.page().findChild<ConversationPicker *>());
        auto *picker = window.page().findChild<ConversationPicker *>();
        auto *list = picker->findChild<QTreeView *>();
        auto *search = picker->findChild<QLineEdit *>();
        const QAbstractItemModelTester tester(list->model());
        QCOMPARE(storedPacks(), 0);

        QTest::keyClicks(search, "PLUM");
        QCOMPARE(list->model()->rowCount(), 1);
        QTest::keyClick(search, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Space);
        search->clear();
        QVERIFY(labelsOf(*picker).contains("Showing 3 of 3. Ticked: 1."));
        saveShots(*picker, "packs-picker");
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_COMPARE(window.reading(), "About plums");
        QCOMPARE(storedPacks(), 1);
        QVERIFY(window.says("remote sandbox"));
        saveShots(window, "packs-export");
    }

    void importsAPastedChat()
    {
        PacksWindow window(root());
        QGuiApplication::clipboard()->setText("You said:\nWhich tree?\nChatGPT said:\nPear");
        QVERIFY(window.click("Paste a Chat"));
        QTRY_COMPARE(window.reading(), "Which tree?");
    }

    void doesNotFollowBecauseAStoreIsThere()
    {
        QVERIFY_OK(Store::create(root()));
        append("pears", MadeUpSession("pears", root()).conversation(3, 40));
        PacksWindow window(root());
        QTRY_VERIFY(window.says("1 transcript of this project"));
        window.closeProject();
        QTRY_VERIFY(!window.session());
        QCOMPARE(storedPacks(), 0);
    }

    void importsWhatIsDroppedAndNamesWhatIsNot()
    {
        const QTemporaryDir files;
        const QString good =
            plant(files.filePath("good.jsonl"), MadeUpSession("figs").conversation(3, 40));
        const QString bad = plant(files.filePath("<b>notes.jsonl"), "not a transcript\n");
        PacksWindow window(root());
        QVERIFY(dropOn(window, {bad, good}));
        QTRY_COMPARE(window.reading(), "Tend figs");
        QVERIFY(window.says("Skipped 1 file"));
        QVERIFY(window.says("<b>notes.jsonl"));
    }

    void repairsDamageByImportingAgain()
    {
        const QTemporaryDir files;
        const QString path =
            plant(files.filePath("figs.jsonl"), MadeUpSession("figs").conversation(3, 40));
        const Store store = *Store::create(root());
        QVERIFY_OK(importTranscripts(store, {path}));
        plant(store.objectPath(ObjectId::of("Tend figs")), "Fell figs");
        PacksWindow window(root());
        const auto firstRow = [&] {
            return window.conversation().turns().index(0).data().toString();
        };
        QTRY_VERIFY(firstRow().contains("damaged"));
        QVERIFY(dropOn(window, {path}));
        QTRY_COMPARE(firstRow(), "Prompt, Tend figs");
    }

    void canBeCancelledAndTriedAgain()
    {
        for (int i = 0; i < 30; ++i) {
            const QString name = "tree" + QString::number(i);
            append(name, MadeUpSession(name, root()).conversation(60, 200));
        }
        const PacksWindow window(root());
        QVERIFY(window.click("Import and Follow"));
        window.page()
            .findChild<BannerStack *>()
            ->banner("importing")
            ->findChild<QPushButton *>()
            ->click();
        QTRY_VERIFY_WITH_TIMEOUT(window.says("The import was cancelled."), 30'000);
        QVERIFY(storedPacks() < 30);
        QVERIFY(!window.session()->shared<TranscriptIntake>().isFollowing());
        QVERIFY(window.click("Import and Follow"));
        QTRY_COMPARE_WITH_TIMEOUT(window.listed().size(), 30, 60'000);
    }

    void followsRunningAgentsAndPacksThemOnClose()
    {
        MadeUpSession pears("pears", root());
        append("pears", pears.conversation(3, 40));
        PacksWindow window(root());
        QVERIFY(window.click("Import and Follow"));
        QTRY_COMPARE(window.reading(), "Tend pears");
        const int rows = window.rowsRead();

        append("pears", pears.call("Bash", {{"command", "prune"}}));
        append("plums", MadeUpSession("plums", root()).conversation(30, 40));
        QTRY_COMPARE_WITH_TIMEOUT(window.rowsRead(), rows + 1, 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(window.listed().size(), 2, 30'000);
        QCOMPARE(window.reading(), "Tend pears");
        QVERIFY(window.says("Followed as the agent writes it."));

        window.conversation().showPlace({Place::Part::Step, 3});
        append("pears", pears.result("3 branches cut"));
        QTRY_VERIFY(
            window.conversation().currentIndex().data().toString().contains("branches cut"));
        saveShots(window, "packs-live");

        window.closeProject();
        QTRY_VERIFY(!window.session());
        const PackList stored = *Catalog::open(*Store::open(root()))->list();
        QCOMPARE(stored.packs.size(), 2);
        QCOMPARE(stored.packs.last().steps, 4);
    }
};

CAIRN_TEST(TestPacksImport);
#include "tst_packsimport.moc"

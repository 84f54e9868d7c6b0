#include "ui/support/testwindow.h"

#include "engine/library/locallibrary.h"
#include "engine/serve/demo.h"
#include "model/library/matchmodel.h"
#include "ui/library/browsepane.h"
#include "ui/library/endpointdialog.h"
#include "ui/library/folderdialog.h"
#include "ui/library/folderpane.h"
#include "ui/library/librarypage.h"
#include "ui/library/readerpane.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QListWidget>
#include <QRadioButton>
#include <QTabBar>
#include <QTreeWidget>

using namespace cairn;
using namespace cairn::testing;

class TestLibraryPage : public QObject
{
    Q_OBJECT

    const QString m_guide = "local-files/docs/guide.md";
    std::optional<QTemporaryDir> m_project;
    std::optional<TestWindow> m_window;
    LibraryPage *m_page = nullptr;

    QString docs(const QString &name = {}) const
    {
        return QDir(m_project->filePath("docs")).filePath(name);
    }
    LibrarySession &shelf() const { return m_window->session()->shared<LibrarySession>(); }
    QString shownText() const
    {
        return m_page->findChild<ReaderPane *>()->findChild<CodeView *>()->text();
    }
    QString folderRow() const
    {
        return m_page->findChild<FolderPane *>()
            ->findChild<QListWidget *>()
            ->model()
            ->index(0, 0)
            .data()
            .toString();
    }

    void openWindow(const QString &folder)
    {
        m_window.emplace(folder, [](ProjectSession &session) {
            return QList<Page *>{new LibraryPage(session)};
        });
        m_page = &m_window->showPage<LibraryPage>();
        QTRY_VERIFY(shelf().isLoaded());
    }

    void openWithDocsPublished()
    {
        openWindow(m_project->path());
        QVERIFY_OK(
            library::FolderList(shelf().root()).add(*library::TrackedFolder::ofDirectory(docs())));
        syncTo(1);
    }

    void syncTo(qint64 revision)
    {
        shelf().sync();
        QTRY_COMPARE_WITH_TIMEOUT(shelf().state().newest, revision, 60'000);
    }

private slots:
    void init()
    {
        m_project.emplace();
        plant(docs("guide.md"), "# Pruning\nCut in (late) winter.\n");
        plant(docs("trees/quince.md"), "A 🌳 quince is pruned in WINTER too.\n");
    }

    void cleanup() { m_window.reset(); }

    void createsNothingByLooking()
    {
        openWindow(m_project->path());
        QVERIFY(labelsOf(*m_page).contains("Nothing is published yet"));
        QVERIFY(!QFileInfo::exists(shelf().root()));
        saveShots(*m_window, "library-empty");
    }

    void previewsAFolderBeforeItPublishesIt()
    {
        plant(docs("deploy.md"), "token: ghp_" + QByteArray("aB3dE6gH9").repeated(4) + '\n');
        plant(docs("draft.txt"), "unfinished\n");
        openWindow(m_project->path());
        QVERIFY(dropOn(*m_window, {m_project->filePath("docs")}));
        QTRY_VERIFY(m_page->findChild<FolderDialog *>());
        auto *dialog = m_page->findChild<FolderDialog *>();
        auto *tabs = dialog->findChild<QTabBar *>();
        QTRY_COMPARE(tabs->tabText(0), "Published (3)");
        dialog->findChildren<QLineEdit *>().last()->setText("*.txt, trees/");
        QTRY_COMPARE(tabs->tabText(1), "Left out (3)");
        tabs->setCurrentIndex(1);
        auto *rows = dialog->findChild<QTreeWidget *>();
        QCOMPARE(rows->topLevelItem(0)->text(0), "deploy.md");
        saveShots(*dialog, "library-preview");
        QCOMPARE(shelf().state().newest, 0);

        rows->setCurrentItem(rows->topLevelItem(0));
        buttonNamed(*dialog, "Not a Secret")->click();
        QTRY_COMPARE(tabs->tabText(0), "Published (2)");
        buttonNamed(*dialog, "Publish")->click();
        QTRY_COMPARE(shelf().files().tree().files, 2);
        QVERIFY(shelf().files().indexOf("local-files/docs/deploy.md").isValid());
        QCOMPARE(folderRow(), "docs: 2 files published · 2 left out");
        QVERIFY(shelf().follows());
    }

    void readsAFileWithItsHashAndKeepsAPinnedRevision()
    {
        openWithDocsPublished();
        const QAbstractItemModelTester tester(&shelf().files());
        const QString first = contentsOf(docs("guide.md"));
        m_page->findChild<BrowsePane *>()->findChild<QTreeView *>()->setCurrentIndex(
            shelf().files().indexOf(m_guide));
        QTRY_COMPARE(shownText(), first);
        QCOMPARE(m_page->findChild<HashLabel *>()->id(), ObjectId::of(first.toUtf8()));

        plant(docs("guide.md"), "Never prune.\n");
        plant(docs("new.md"), "New.\n");
        syncTo(2);
        QTRY_COMPARE(shownText(), "Never prune.\n");
        QTest::keyClick(m_page->findChild<ReaderPane *>()->findChild<QComboBox *>(), Qt::Key_End);
        QTRY_COMPARE(shownText(), first);
        QCOMPARE(shelf().files().tree().files, 2);
        QCOMPARE(m_page->currentLink().item, "1");

        QVERIFY_OK(library::LocalLibrary(shelf().root()).dropHistory());
        shelf().refresh();
        QTRY_COMPARE(shownText(), "Never prune.\n");
        QVERIFY(!shelf().pinned());
    }

    void searchesForTextOrAPattern()
    {
        openWithDocsPublished();
        auto *field = m_page->findChild<SearchField *>();
        auto *matches = m_page->findChild<MatchModel *>();
        const QAbstractItemModelTester tester(matches);
        QTest::keyClicks(field, "winter");
        QTRY_COMPARE(matches->rowCount(), 2);
        QCOMPARE(matches->excerptAt(matches->index(1)).match, "WINTER");
        QTest::keyClick(field, Qt::Key_Down);
        QTRY_COMPARE(m_page->findChild<ReaderPane *>()->findChild<CodeView *>()->currentLine(), 2);
        QCOMPARE(m_page->currentLink().path, m_guide);

        field->clear();
        QTest::keyClicks(field, "(late");
        QTRY_COMPARE(matches->rowCount(), 1);
        actionNamed(*m_page, "Use a Regular Expression")->trigger();
        QTRY_COMPARE(matches->rowCount(), 0);
        QVERIFY(!labelsOf(*m_page).contains("No line matches"));
        field->clear();
        QTest::keyClicks(field, "^# P");
        QTRY_COMPARE(matches->rowCount(), 1);
    }

    void showsAFolderThatIsOfflineAndRemovesItOnRequest()
    {
        openWithDocsPublished();
        QVERIFY(QDir(docs()).removeRecursively());
        actionNamed(*m_page, "Sync Now")->trigger();
        QTRY_VERIFY(folderRow().contains("Removals wait"));
        QCOMPARE(shelf().files().tree().files, 2);
        saveShots(*m_window, "library-offline");

        actionNamed(*m_page, "Stop Publishing It…")->trigger();
        QTRY_VERIFY(buttonNamed(*m_page, "Stop Publishing"));
        buttonNamed(*m_page, "Stop Publishing")->click();
        QTRY_VERIFY(labelsOf(*m_page).contains("Nothing is published yet"));
    }

    void listsMoreFilesThanOneListingHolds()
    {
        const library::LocalLibrary store(m_project->filePath("store"));
        for (const QString prefix : {"a/deep", "b"}) {
            library::Submission submission{.writerId = "w", .prefix = prefix, .runId = "r"};
            for (int i = 0; i < 2600; ++i) {
                const QString path = prefix + '/' + QString::number(i);
                submission.changes += {.sourceKey = path,
                                       .sourceVersion = "1",
                                       .path = path,
                                       .text = "x",
                                       .fileFormat = "txt",
                                       .producer = {"test"}};
            }
            QVERIFY_OK(store.submit(submission));
        }
        const auto tree = LibraryTree::read(store, 2, {});
        QVERIFY_OK(tree);
        QCOMPARE((*tree)->files, 5200);
        QCOMPARE((*tree)->nodes[(*tree)->nodes.first().children.first()].name, "a/deep");
    }

    void savesNoServerThatItCannotUse()
    {
        openWindow(m_project->path());
        actionNamed(*m_page, "Where the Library Is Kept…")->trigger();
        auto *dialog = m_page->findChild<EndpointDialog *>();
        dialog->findChildren<QRadioButton *>().last()->click();
        dialog->findChildren<QLineEdit *>().first()->setText("store without a scheme");
        buttonNamed(*dialog, "Save")->click();
        QTRY_VERIFY(dialog->findChild<Banner *>());
        saveShots(*dialog, "library-endpoint");
        QVERIFY(library::findEndpoint(shelf().root())->isLocal());
    }

    void showsTheDemoInBothLanguages()
    {
        openWindow(*serve::prepareWholeDemo());
        const QString path = "local-files/tally/tally/split.py";
        m_page->open({.page = pageid::library, .path = path, .line = 6});
        QTRY_VERIFY(shownText().contains("def split"));
        saveShots(*m_window, "library-demo");
        m_window->switchLanguage(Language::BrazilianPortuguese);
        m_page = m_window->findChild<LibraryPage *>();
        QCOMPARE(m_page->currentLink().path, path);
        QTest::keyClicks(m_page->findChild<SearchField *>(), "cents");
        QTRY_VERIFY(m_page->findChild<MatchModel *>()->rowCount() > 0
                    && shownText().contains("def split"));
        saveShots(*m_window, "library-demo-pt");
    }
};

CAIRN_TEST(TestLibraryPage);
#include "tst_librarypage.moc"

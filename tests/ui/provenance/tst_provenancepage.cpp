#include "engine/provenance/agentproject.h"
#include "ui/support/testwindow.h"

#include "engine/provenance/attester.h"
#include "engine/provenance/trust.h"
#include "ui/provenance/blameview.h"
#include "ui/provenance/chainview.h"
#include "ui/provenance/filepane.h"
#include "ui/provenance/filetreeview.h"
#include "ui/provenance/fileview.h"
#include "ui/provenance/findingcard.h"
#include "ui/provenance/provenancepage.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/taskdialog.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QSignalSpy>
#include <QTextBlock>
#include <QTreeWidget>

using namespace cairn;
using namespace cairn::testing;

class TestProvenancePage : public QObject
{
    Q_OBJECT

    const QString m_file = AgentProject::written;
    std::optional<AgentProject> m_project;
    std::optional<TestWindow> m_window;
    ProvenancePage *m_page = nullptr;
    Link m_lastLink;

    void openWindow(const QString &folder = {})
    {
        m_window.emplace(
            folder.isEmpty() ? m_project->root() : folder,
            [](ProjectSession &session) { return QList<Page *>{new ProvenancePage(session)}; });
        m_page = &m_window->showPage<ProvenancePage>();
        connect(m_page, &Page::navigate, this, [this](const Link &link) { m_lastLink = link; });
        new QAbstractItemModelTester(&files(), m_page);
        QTRY_VERIFY(survey().isLoaded() && !survey().counting().isRunning());
    }

    void attest(const QString &path, const AttestOptions &options = {}) const
    {
        QVERIFY_OK(Attester(m_project->store()).attest(m_project->at(path), options));
    }

    Survey &survey() const { return *m_page->findChild<Survey *>(); }
    FileTreeModel &files() const { return survey().model(); }
    FileTreeView &tree() const { return m_page->findChild<FilePane *>()->tree(); }
    CodeView &code() const { return *m_page->findChild<BlameView *>()->findChild<CodeView *>(); }
    FileStanding standingOf(const QString &path) const
    {
        return files().nodeAt(files().indexOf(path));
    }

    QStringList shownPaths() const
    {
        QStringList paths = files().tree().shown.keys();
        paths.sort();
        return paths;
    }

    /// The titles of the cards that are shown.
    QString findings() const
    {
        QStringList titles;
        for (const QWidget *widget : m_page->findChildren<QWidget *>()) {
            if (const auto *card = dynamic_cast<const FindingCard *>(widget);
                card && card->isVisible())
                titles += card->finding().title;
        }
        return titles.join(" | ");
    }

    void choose(const QString &path) const
    {
        const QModelIndex index = files().indexOf(path);
        tree().scrollTo(index);
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, tree().visualRect(index).center());
        waitForFile();
    }

    void waitForFile() const { QTRY_VERIFY(!m_page->findChild<FileView *>()->isBusy()); }

    static void press(const QWidget &parent, const QString &text)
    {
        QTRY_VERIFY2(buttonNamed(parent, text) && buttonNamed(parent, text)->isEnabled(),
                     qPrintable(text));
        QAbstractButton *button = buttonNamed(parent, text);
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }

    /// The one in front.
    TaskDialog *dialog() const
    {
        QList<TaskDialog *> dialogs = m_page->findChildren<TaskDialog *>();
        dialogs.removeIf([](const TaskDialog *each) { return !each->isVisible(); });
        return dialogs.value(dialogs.size() - 1);
    }

    QLineEdit *field(const QString &placeholder) const
    {
        const QList<QLineEdit *> fields = dialog()->findChildren<QLineEdit *>();
        const auto found = std::ranges::find_if(fields, [&](const QLineEdit *each) {
            return each->isVisible() && each->placeholderText().contains(placeholder);
        });
        return found == fields.end() ? nullptr : *found;
    }

private slots:
    void init() { m_project.emplace(); }

    void cleanup()
    {
        m_window.reset();
        Job::waitForAll();
    }

    void listsAndFiltersTheTree()
    {
        attest(m_file);
        plant(m_project->at("build/ignored.o"), "x");
        openWindow();
        QCOMPARE(shownPaths(),
                 QStringList({".gitignore", "NOTES.md", "src", m_file, AgentProject::edited}));
        QTRY_COMPARE(standingOf(m_file).shareText(), "100%");
        QCOMPARE(standingOf(AgentProject::edited).shareText(), "25%");
        QCOMPARE(standingOf("src").shareText(), "57%");
        QCOMPARE(findings(), "1 file verified | Nobody | 44%");

        auto *search = m_page->findChild<FilePane *>()->findChild<SearchField *>();
        QTest::keyClicks(search, "WATER");
        QTRY_COMPARE(shownPaths(), QStringList({"src", AgentProject::edited}));
        QTest::keyClick(m_page->findChild<QComboBox *>(), Qt::Key_Down);
        press(*m_page, "Show All Files");
        QTRY_COMPARE(shownPaths().size(), 5);
    }

    void leadsFromALineToItsPromptAndStep()
    {
        openWindow();
        choose(AgentProject::edited);
        const QRect last = code().cursorRect(QTextCursor(code().document()->findBlockByNumber(3)));
        QTest::mouseClick(code().viewport(), Qt::LeftButton, {}, last.center() + QPoint(30, 0));
        QVERIFY(labelsOf(*m_page).contains(AgentProject::prompt));
        press(*m_page, "Open in Packs");
        QVERIFY(m_lastLink == Link::toPack(m_project->pack(), Place{Place::Part::Step, 2}));

        QTest::keyClick(&code(), Qt::Key_Up);
        QVERIFY(labelsOf(*m_page).contains("is known to have introduced this line"));
        QVERIFY(!buttonNamed(*m_page, "Open in Replay"));
        QTest::keyClick(&code(), Qt::Key_Down);
        QTest::keyClick(&code(), Qt::Key_Return);
        QVERIFY(m_lastLink
                == (Link{.page = pageid::replay,
                         .pack = m_project->pack(),
                         .place = Place{Place::Part::Step, 2},
                         .path = AgentProject::edited,
                         .line = code().currentLine(),
                         .item = code().textCursor().block().text().simplified()}));

        const Link here = m_page->currentLink();
        QCOMPARE(here.line, 4);
        choose(m_file);
        m_page->open(here);
        waitForFile();
        QVERIFY(m_page->currentLink() == here);
        QVERIFY(buttonNamed(*m_page, "Open in Replay"));
    }

    void theChainsNodesAreLinks()
    {
        attest(m_file);
        openWindow();
        choose(m_file);
        const QWidget &chain = *m_page->findChild<ChainView *>();
        press(chain, "Prompt");
        QVERIFY(m_lastLink == Link::toPack(m_project->pack(), Place{Place::Part::Prompt, 0}));
        QTest::keyClick(buttonNamed(chain, "Pack"), Qt::Key_Return);
        QVERIFY(m_lastLink == Link::toPack(m_project->pack()));
        press(chain, "File");
        QCOMPARE(m_lastLink.page, pageid::replay);
        press(chain, "Inputs");
        actionNamed(chain, AgentProject::notes)->trigger();
        QVERIFY(m_lastLink == Link::toPack(m_project->pack(), Place{Place::Part::Step, 0}));
    }

    void noticesChangesOnDisk()
    {
        attest(m_file);
        openWindow();
        choose(m_file);
        QCOMPARE(findings(), "Verified | Nobody");
        plant(m_project->at(m_file), AgentProject::writtenText + "pass\n");
        plant(m_project->at("new/file.txt"), "new\n");
        QTRY_COMPARE(findings(), "Modified | Nobody");
        QTRY_VERIFY(shownPaths().contains("new/file.txt"));
        QCOMPARE(standingOf("src").failing, 1);
        QCOMPARE(files().nodeAt(tree().currentIndex()).path, m_file);

        choose(AgentProject::notes);
        choose(m_file);
        QVERIFY(m_page->findChild<DiffView *>()->isVisible());
        QFile::remove(m_project->at(m_file));
        QTRY_COMPARE(findings(), "File missing | Nobody");
        QVERIFY(shownPaths().contains(m_file));
    }

    void createsAKeyAndSigns()
    {
        openWindow();
        choose(AgentProject::notes);
        press(*m_page, "Attest…");
        QVERIFY(!dialog() && labelsOf(*m_page).contains("cannot be attested"));

        choose(m_file);
        QCOMPARE(findings(), "No provenance | Nobody");
        press(*m_page, "Attest…");
        QTest::keyClicks(field("whoever verifies"), "Read twice");
        press(*dialog(), "Create a Key…");
        QTRY_VERIFY(field("Your name"));
        QTest::keyClicks(field("Your name"), "Release");
        press(*dialog(), "Create Key");
        press(*dialog(), "Copy Public Key");
        QCOMPARE(QGuiApplication::clipboard()->text().toUtf8(),
                 publicKeyText(loadIdentity()->signer()));
        saveShots(*dialog(), "provenance-keys");
        QTest::keyClick(dialog(), Qt::Key_Escape);
        QTRY_VERIFY(buttonNamed(*dialog(), "&Sign with my key")->isChecked());
        saveShots(*dialog(), "provenance-attest");
        press(*dialog(), "Attest");
        QTRY_COMPARE(findings(), "Verified | Signed by Release");
        QCOMPARE(readSidecar(sidecarPathOf(m_project->at(m_file)))->notes, "Read twice");
    }

    void attestsAFolder()
    {
        openWindow();
        choose("src");
        press(*m_page, "Attest…");
        press(*dialog(), "Attest");
        QTRY_COMPARE(findings(), "2 files verified | Nobody | 57%");

        press(*m_page, "Share Packs…");
        QTRY_VERIFY(dialog() && labelsOf(*dialog()).contains("1 pack, "));
    }

    void trustsASignerOnlyAfterShowingTheFingerprint()
    {
        const Identity stranger{hostileText, *PrivateKey::generate()};
        attest(m_file, {.signer = stranger});
        openWindow();
        QTRY_COMPARE(findings(), "1 file verified | Unknown signer | 44%");
        choose(m_file);
        QCOMPARE(findings(), "Verified | Unknown signer");
        QVERIFY(!labelsOf(*m_page).contains(QChar(0x202e)));
        press(*m_page, "Trust…");
        QVERIFY(labelsOf(*dialog()).simplified().contains(
            spacedFingerprint(stranger.key.publicKey().fingerprint())));
        QVERIFY(!buttonNamed(*dialog(), "Trust Key")->isEnabled());
        field({})->selectAll();
        QTest::keyClicks(field({}), "Nursery");
        press(*dialog(), "The fingerprint is the one that its owner gave me");
        saveShots(*dialog(), "provenance-trust");
        press(*dialog(), "Trust Key");
        QTRY_COMPARE(findings(), "Verified | Signed by Nursery");

        press(*m_page->findChild<ChainView *>(), "Signer");
        auto *keys = dialog()->findChild<QTreeWidget *>();
        QTRY_COMPARE(keys->topLevelItemCount(), 1);
        QTest::mouseClick(keys->viewport(), Qt::LeftButton, {},
                          keys->visualItemRect(keys->topLevelItem(0)).topLeft() + QPoint(8, 4));
        press(*dialog(), "Stop Trusting");
        QTRY_COMPARE(findings(), "Verified | Unknown signer");
    }

    void inspectsWhatIsDropped()
    {
        attest(m_file);
        openWindow();
        QVERIFY(dropOn(*m_window, {sidecarPathOf(m_project->at(m_file))}));
        QTRY_COMPARE(findings(), "Verified | Nobody");
        QCOMPARE(files().nodeAt(tree().currentIndex()).path, m_file);

        copyFolder(m_project->at("src"), m_project->outside("copy"));
        QVERIFY(dropOn(*m_window, {m_project->outside("copy/prune.py")}));
        QTRY_COMPARE(findings(), "Renamed or moved | Nobody");
        QVERIFY(!dropOn(*m_window, {m_project->outside("pruning.jsonl")}));
        QVERIFY(dropOn(*m_window, {m_project->at("src")}));
        QTRY_VERIFY(findings().startsWith("1 file verified"));
    }

    void takesItsDropsFromTheFirstPageToo()
    {
        attest(m_file);
        for (const QString &path : {m_file, sidecarPathOf(m_file)}) {
            m_window.emplace(m_project->root());
            m_window->workspace()->navigate({.page = pageid::packs});
            m_page = m_window->findChild<ProvenancePage *>();
            QVERIFY(!m_page->isVisible());
            QVERIFY(dropOn(*m_window, {m_project->at(path)}));
            QTRY_COMPARE(findings(), "Verified | Nobody");
        }
    }

    void findsTextInTheSourceThatALinkOpens()
    {
        openWindow();
        m_page->open({.page = pageid::provenance, .path = m_file});
        QTRY_COMPARE(m_window->focusWidget(), &code());
        m_page->focusSearch();
        const QString third = code().text().section('\n', 2, 2).trimmed();
        QTest::keyClicks(m_window->focusWidget(), third.toUpper());
        QTRY_COMPARE(m_page->currentLink().line, 3);
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Escape);
        QCOMPARE(m_window->focusWidget(), &code());
    }

    void goesRoundTheMatchesInBothDirections()
    {
        BlameView view;
        view.setSource("tides.txt", "ebb\nflood\nebb\nslack\nebb\n");
        showWindow(view);
        view.startFinding();
        QTest::keyClicks(view.focusWidget(), "ebb");
        QTRY_VERIFY(view.findChild<CodeView *>()->textCursor().hasSelection());
        QList<int> lines;
        for (const Qt::KeyboardModifier modifier :
             {Qt::NoModifier, Qt::ShiftModifier, Qt::ShiftModifier, Qt::NoModifier}) {
            QTest::keyClick(view.focusWidget(), Qt::Key_F3, modifier);
            lines += view.chosenLine();
        }
        QCOMPARE(lines, (QList<int>{3, 1, 5, 1}));
    }

    void opensALineThatWasActivatedBeforeItsBlameCame()
    {
        const FileBlame blame{.text = "ebb\nflood\n",
                              .credits = {{.pack = m_project->pack(), .step = 4}},
                              .lines = {0, 0}};
        for (const bool movesOn : {false, true}) {
            BlameView view;
            const QSignalSpy opened(&view, &BlameView::navigate);
            view.setSource("tides.txt", blame.text);
            showWindow(view);
            view.setFocus();
            QTest::keyClick(view.focusWidget(), Qt::Key_Return);
            if (movesOn)
                QTest::keyClick(view.focusWidget(), Qt::Key_Down);
            view.setBlame(blame);
            QCOMPARE(opened.size(), movesOn ? 0 : 1);
        }
    }

    void correctsThePathMapping()
    {
        openWindow();
        QTRY_COMPARE(standingOf(m_file).creditedLines, 3);
        actionNamed(*m_page, "Path Mapping…")->trigger();
        auto *roots = dialog()->findChild<QTreeWidget *>();
        QTRY_VERIFY(roots->topLevelItemCount() > 0);
        const QTreeWidgetItem *recorded =
            roots->findItems("/home/dev/orchard", Qt::MatchExactly).value(0);
        QVERIFY(recorded && recorded->text(1) == "This project");
        QTest::mouseClick(roots->viewport(), Qt::LeftButton, {},
                          roots->visualItemRect(recorded).center());
        saveShots(*dialog(), "provenance-paths");
        press(*dialog(), "Is Another Project");
        QTRY_COMPARE(standingOf(m_file).creditedLines, 0);
        press(*dialog(), "Remove Correction");
        QTRY_COMPARE(standingOf(m_file).creditedLines, 3);
    }

    void explainsEachEmptyCase()
    {
        const QTemporaryDir folder;
        openWindow(folder.path());
        QVERIFY(labelsOf(*m_page).contains("No files"));
        QVERIFY(labelsOf(*m_page).contains("No runs to trace files to"));
        plant(folder.filePath("logo.png"), QByteArray(4, 0));
        QTRY_COMPARE(shownPaths(), QStringList("logo.png"));
        choose("logo.png");
        QVERIFY(labelsOf(*m_page).contains("binary file"));
        QCOMPARE(filesUnder(folder.path()).keys(), QStringList("logo.png"));
    }
};

CAIRN_TEST(TestProvenancePage);
#include "tst_provenancepage.moc"

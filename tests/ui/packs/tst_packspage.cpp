#include "packswindow.h"

#include "model/packs/samplerun.h"

#include "engine/runs/drafts.h"
#include "ui/compare/compareview.h"
#include "ui/draft/drafteditor.h"
#include "ui/packs/filestab.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QSignalSpy>

using namespace cairn;
using namespace cairn::testing;

class TestPacksPage : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_project;
    ObjectId m_parser;
    ObjectId m_docs;

    Store store() const { return *Store::openOrCreate(m_project->path()); }
    static Place step(int position) { return {Place::Part::Step, position}; }

private slots:
    void initTestCase() { useLanguage(Language::English); }
    void init()
    {
        m_project = std::make_unique<QTemporaryDir>();
        SampleRun parser("Fix the parser", "parser");
        parser.prompt("Fix the parser")
            .say(steptype::reasoning, "Start from the failing test.")
            .read("src/parser.py", "def parse(text):\n    return None\n")
            .command("pytest", "1 failed: tokenizer", 1)
            .delegate("Survey the callers", "survey")
            .edit("src/parser.py", "    return None\n", "    return tokenize(text)\n")
            .command("pytest -x", "2 failed", 1)
            .reply("It calls `tokenize` now:\n\n```python\nparse('a b')\n```");
        m_parser = parser.storeIn(store());

        SampleRun survey("Survey the callers", "survey");
        survey.details().parentRun = SampleRun::idOf("parser");
        survey.prompt("Survey the callers").reply("There are two.").storeIn(store());
        m_docs = SampleRun("Write the docs", "docs")
                     .prompt("Write the docs")
                     .reply("The tokenizer is documented.")
                     .storeIn(store());
    }

    void opensOnTheNewestRun()
    {
        PacksWindow window(m_project->path());
        QTRY_COMPARE(window.reading(), "Fix the parser");
        QCOMPARE(window.listed(), (QStringList{"Fix the parser", "Write the docs"}));
        QVERIFY(window.says("2 runs · 1 sub-agent"));
        QVERIFY(window.says("tokens\u00A0not\u00A0recorded"));
        window.conversation().setAllOpen(true);
        saveShots(window, "packs");
        window.clickRun(1);
        QTRY_COMPARE(window.reading(), "Write the docs");
        QTest::keyClick(&window.list(), Qt::Key_Up);
        QTRY_COMPARE(window.reading(), "Fix the parser");
    }

    void stepsThroughMatchesAcrossRuns()
    {
        const PacksWindow window(m_project->path());
        QTRY_COMPARE(window.reading(), "Fix the parser");
        auto *field = window.page().findChild<SearchField *>();
        QTest::keyClicks(field, "tokenizer");
        QTRY_VERIFY(window.says("2 matches in 2 runs"));
        QCOMPARE(window.conversation().currentPlace(), step(2));
        QVERIFY(window.conversation().turns().isOpen(3));

        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(window.reading(), "Write the docs");
        QCOMPARE(window.conversation().currentPlace(), step(0));
        QTest::keyClick(field, Qt::Key_F3);
        QTRY_COMPARE(window.reading(), "Fix the parser");

        QTest::keyClicks(field, " docum");
        QTRY_COMPARE(window.listed(), QStringList{"Write the docs"});
        QTRY_COMPARE(window.reading(), "Write the docs");
        QTest::keyClicks(field, "zzz");
        QVERIFY(window.click("Clear Search"));
        QTRY_COMPARE(window.listed().size(), 2);
        QCOMPARE(window.list().selectionModel()->selectedRows().size(), 1);
    }

    void showsAFilterAndClearsItInOneClick()
    {
        const PacksWindow window(m_project->path());
        QTRY_COMPARE(window.listed().size(), 2);
        QVERIFY(window.click("Filter"));
        actionNamed(window, "With Errors")->trigger();
        QApplication::activePopupWidget()->close();
        QCOMPARE(window.listed(), QStringList{"Fix the parser"});
        QVERIFY(window.says("With Errors"));
        QVERIFY(window.click("Clear Filter"));
        QCOMPARE(window.listed().size(), 2);
    }

    void searchesOnlyWhatTheFilterLists()
    {
        const PacksWindow window(m_project->path());
        QTRY_COMPARE(window.listed().size(), 2);
        window.clickRun(int(window.listed().indexOf("Write the docs")));
        QTRY_COMPARE(window.reading(), "Write the docs");
        QVERIFY(window.click("Filter"));
        actionNamed(window, "With Errors")->trigger();
        QApplication::activePopupWidget()->close();
        QTest::keyClicks(window.page().findChild<SearchField *>(), "tokenizer");
        QTRY_COMPARE(window.reading(), "Fix the parser");
    }

    void goesRoundTheErrors()
    {
        PacksWindow window(m_project->path());
        QVERIFY(window.click("2 errors"));
        QCOMPARE(window.conversation().currentPlace(), step(2));
        for (const int position : {5, 2}) {
            QTest::keyClick(&window, Qt::Key_F8);
            QCOMPARE(window.conversation().currentPlace(), step(position));
        }
    }

    void visitsASubAgentAndReturnsToItsStep()
    {
        const PacksWindow window(m_project->path());
        QTRY_COMPARE(window.reading(), "Fix the parser");
        const ConversationView &view = window.conversation();
        QTRY_VERIFY(view.isSettled());
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.partsOf(4).childLink.center());
        QTRY_COMPARE(window.reading(), "Survey the callers");
        QVERIFY(window.click("Sub-agent of “Fix the parser”"));
        QTRY_COMPARE(window.reading(), "Fix the parser");
        QCOMPARE(view.currentPlace(), step(3));
        window.workspace()->goBack();
        QTRY_COMPARE(window.reading(), "Survey the callers");
    }

    void takesAndGivesLinks()
    {
        PacksWindow window(m_project->path());
        const Link link = Link::toPack(m_docs, step(0));
        window.workspace()->navigate(link);
        QTRY_COMPARE(window.reading(), "Write the docs");
        QVERIFY(window.page().currentLink() == link);

        const QSignalSpy asked(&window.page(), &Page::navigate);
        window.page().addRunLink({}, "Open Elsewhere", "elsewhere");
        QVERIFY(window.click("Open Elsewhere"));
        QVERIFY(asked.first().first().value<Link>()
                == (Link{.page = "elsewhere", .pack = m_docs, .place = step(0)}));

        window.switchLanguage(Language::BrazilianPortuguese);
        QTRY_COMPARE(window.reading(), "Write the docs");
        window.switchLanguage(Language::English);
        window.workspace()->navigate(Link::toPack(ObjectId::of("absent")));
        QTRY_VERIFY(window.says("is not in this project's store"));
    }

    void leadsFromAFileToItsStepsAndShowsTheManifest()
    {
        const PacksWindow window(m_project->path());
        window.workspace()->navigate({.page = pageid::packs, .view = "files", .pack = m_parser});
        auto *files = window.findChild<FilesTab *>();
        QTRY_COMPARE(files->currentPath(), "/project/src/parser.py");
        const ConversationModel &steps = files->findChild<ConversationView *>()->turns();
        QCOMPARE(steps.rowCount(), 2);
        QTRY_VERIFY(steps.index(1).data().toString().contains("+    return tokenize(text)"));
        QTest::keyClick(files->findChild<QTreeView *>(), Qt::Key_Return);
        QVERIFY(window.conversation().isVisible());
        QCOMPARE(window.conversation().currentPlace(), step(1));

        window.workspace()->navigate({.page = pageid::packs, .view = "manifest", .pack = m_parser});
        QTRY_VERIFY(
            window.page().findChild<CodeView *>()->text().contains("\"identifier\": \"model-1\""));
    }

    void comparesTwoSelectedRuns()
    {
        const PacksWindow window(m_project->path());
        QTRY_COMPARE(window.reading(), "Fix the parser");
        window.clickRun(1, Qt::ControlModifier);
        QTRY_VERIFY(window.findChild<CompareView *>());
        QVERIFY(window.findChild<CompareView *>()->isVisible());
        QCOMPARE(window.page().currentLink().pack, m_parser);
        QCOMPARE(window.page().currentLink().otherPack, m_docs);
    }

    void forksFinalizesAndShowsTheLineage()
    {
        PacksWindow window(m_project->path());
        QTRY_COMPARE(window.reading(), "Fix the parser");
        QVERIFY(window.click("Fork"));
        QTRY_VERIFY2(window.findChild<DraftEditor *>(), qPrintable(labelsOf(window)));
        QCOMPARE(window.listed().size(), 3);

        window.clickRun(1);
        QVERIFY(window.click("Open draft"));
        QVERIFY(window.findChild<DraftEditor *>()->isVisible());
        QTRY_VERIFY(buttonNamed(window, "Finalize")
                    && buttonNamed(window, "Finalize")->isEnabled());
        QVERIFY(window.click("Finalize"));
        QTRY_VERIFY(labelsOf(window).contains("Made from a draft"));
        QVERIFY2(!labelsOf(window).contains(QRegularExpression("\\d.h.\\d+.min")),
                 "a fork has no duration");
        QVERIFY(window.click("Forked from " + m_parser.shortHex()));
        QTRY_COMPARE(window.page().currentLink().pack, m_parser);
        QVERIFY(listDrafts(store())->isEmpty());
        QCOMPARE(window.listed().size(), 3);
    }

    void noticesPacksFromElsewhereAndKeepsItsPlace()
    {
        const PacksWindow window(m_project->path());
        QTRY_COMPARE(window.listed().size(), 2);
        window.clickRun(1);
        QTRY_COMPARE(window.reading(), "Write the docs");
        SampleRun("Another", "another").prompt("Hello").storeIn(store());
        SampleRun("Write the docs", "docs")
            .prompt("Write the docs")
            .reply("The tokenizer is documented.")
            .reply("And the parser.")
            .storeIn(store());
        QTRY_COMPARE(window.listed().size(), 3);
        QTRY_COMPARE(window.rowsRead(), 3);
        QCOMPARE(window.reading(), "Write the docs");

        window.workspace()->navigate(Link::toPack(m_docs));
        QTRY_COMPARE(window.rowsRead(), 2);
        QVERIFY(window.click("Newest pack of this run"));
        QTRY_COMPARE(window.rowsRead(), 3);
    }

    void readsAPackMadeFromALog()
    {
        SampleRun log("", "log");
        log.prompt("Summarise the report").command("", "Three findings.");
        log.lastStep().parameters = R"({"path":"report.txt"})";
        log.run().outputs << ManifestFile{"summary.md", log.lastStep().output};
        log.run().details.reset();
        PacksWindow window(m_project->path());
        window.workspace()->navigate(Link::toPack(log.storeIn(store()), step(0)));
        QTRY_COMPARE(window.reading(), "Summarise the report");
        const ConversationModel &turns = window.conversation().turns();
        QTRY_COMPARE(turns.index(1).data().toString(),
                     "Bash, report.txt, Parameters\npath: report.txt\n\nOutput\nThree findings.");
        QCOMPARE(turns.index(2).data().toString(), "Output, summary.md");
    }

    void reportsADamagedManifestAsDamage()
    {
        plant(store().objectPath(m_docs), "{}");
        const PacksWindow window(m_project->path());
        QTRY_COMPARE(window.listed().size(), 2);
        window.clickRun(0);
        QTRY_VERIFY(window.says("This pack is damaged"));
        QVERIFY(!actionNamed(window, "Fork")->isEnabled());
        window.clickRun(1);
        QTRY_COMPARE(window.reading(), "Fix the parser");
    }

    void keepsAHostileTitleAsText()
    {
        SampleRun hostile(hostileText, "hostile");
        hostile.details().source.unknownRecords = {{"<i>new</i>", 2}};
        const ObjectId pack = hostile.prompt("Hello").storeIn(store());
        const PacksWindow window(m_project->path());
        window.workspace()->navigate(Link::toPack(pack));
        QTRY_VERIFY(window.says("2 records of an unknown kind are not shown (<i>new</i>)."));
        QVERIFY(window.says(hostileTextShown));
        for (const QLabel *label : window.page().findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }
};

CAIRN_TEST(TestPacksPage);
#include "tst_packspage.moc"

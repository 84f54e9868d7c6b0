#include "engine/memory/apply.h"
#include "engine/transcripts/demo.h"
#include "ui/memory/decisiongraphview.h"
#include "ui/memory/memorypage.h"
#include "ui/memory/memorytab.h"
#include "ui/memory/sheet.h"
#include "ui/support/testwindow.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"

#include <QSignalSpy>
#include <QTabBar>

using namespace cairn;
using namespace cairn::testing;
using Kind = memory::Item::Kind;

namespace {

template <typename Widget>
QList<Widget *> visibleIn(const QWidget &parent)
{
    QList<Widget *> found = parent.findChildren<Widget *>();
    found.removeIf([](const Widget *each) { return !each->isVisible(); });
    return found;
}

/// A copy of the demo's memory in a project of its own.
struct MemoryProject
{
    MemoryProject() { copyFolder(prepareDemo().valueOr({}) + "/.ai-context", pathOf({})); }

    QString pathOf(const QString &file) const { return folder.filePath(".ai-context/" + file); }
    memory::Folder memory() const { return *memory::Folder::find(folder.path()); }

    Result<memory::Plan> apply(const QList<memory::Item> &items, const ObjectId &origin = {}) const
    {
        CAIRN_ASSIGN(const memory::Plan plan,
                     memory::planUpdate(*memory().load(), memory::Update::manual(items)));
        return memory::applyPlan(memory(), plan, {.origin = origin});
    }

    /// As editors do that write a new file and rename it.
    void replace(const QString &file, const QByteArray &from, const QByteArray &to) const
    {
        plant(pathOf("new"), contentsOf(pathOf(file)).replace(from, to));
        QFile::remove(pathOf(file));
        QFile::rename(pathOf("new"), pathOf(file));
    }

    QTemporaryDir folder;
};

struct MemoryWindow : TestWindow
{
    explicit MemoryWindow(const QString &folder) : TestWindow(folder)
    {
        showPage<MemoryPage>();
        waitUntilRead();
    }

    void waitUntilRead() { QTRY_VERIFY(!labelsOf(page()).contains("Reading the memory")); }

    MemoryPage &page() const { return *findChild<MemoryPage *>(); }
    void go(const QString &view, const QString &item = {})
    {
        workspace()->navigate({.page = pageid::memory, .view = view, .item = item});
    }

    void press(const QString &label)
    {
        QTRY_VERIFY2(buttonNamed(page(), label), qPrintable(text()));
        QTest::mouseClick(buttonNamed(page(), label), Qt::LeftButton);
    }

    QString text() const
    {
        QString all = labelsOf(page());
        for (const Sheet *sheet : visibleIn<Sheet>(page()))
            all += '\n' + sheet->toPlainText();
        for (const QPlainTextEdit *editor : visibleIn<QPlainTextEdit>(page()))
            all += '\n' + editor->toPlainText();
        return all;
    }

    void clickText(const QString &words)
    {
        QList<Sheet *> sheets = visibleIn<Sheet>(page());
        sheets.removeIf(
            [&words](const Sheet *each) { return !each->toPlainText().contains(words); });
        QCOMPARE(sheets.size(), 1);
        Sheet *sheet = sheets.first();
        QTextCursor at = sheet->document()->find(words);
        at.setPosition(at.selectionStart() + 2);
        sheet->setTextCursor(at);
        QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {}, sheet->cursorRect(at).center());
    }
};

} // namespace

class TestMemoryPage : public QObject
{
    Q_OBJECT

private slots:
    void offersToCreateTheMemory()
    {
        const QTemporaryDir folder;
        MemoryWindow window(folder.path());
        saveShots(window, "memory-none");
        QVERIFY(!QFileInfo::exists(folder.filePath(".ai-context")));
        window.press("Create the Memory");
        QTRY_VERIFY(window.text().contains("Do not retry"));
        QVERIFY(QFileInfo::exists(folder.filePath(".ai-context/state.md")));
    }

    void showsEveryTabInBothLanguages()
    {
        const MemoryProject project;
        QVERIFY_OK(project.apply({{.kind = Kind::Fact, .text = "Yen have no cents."},
                                  {.kind = Kind::Decision,
                                   .title = "Settle greedily",
                                   .text = "Pair the largest debts first."}},
                                 ObjectId::of("chat")));
        MemoryWindow window(project.folder.path());
        const QStringList expected = {
            "Fractions of a cent", "Every cent", "Pair the largest", "Leftover",
            "project.md",          "Yen have",   "Every check"};
        for (const Language language : {Language::English, Language::BrazilianPortuguese}) {
            auto *tabs = window.page().findChild<QTabBar *>();
            for (int i = 0; i < expected.size(); ++i) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(i).center());
                QVERIFY2(window.text().contains(expected[i])
                             == (i < 6 || language == Language::English),
                         qPrintable(window.text()));
                saveShots(window, QString("memory-%1-%2").arg(int(language)).arg(i));
            }
            QVERIFY(window.minimumSizeHint().width() <= 1280);
            if (language == Language::English)
                window.switchLanguage(Language::BrazilianPortuguese);
        }
    }

    void graphIsUsedWithMouseAndKeys()
    {
        const MemoryProject project;
        MemoryWindow window(project.folder.path());
        window.go({}, "dec-004");
        auto *graph = window.findChild<DecisionGraphView *>();
        QTest::keyClick(graph, Qt::Key_Down);
        QCOMPARE(window.page().currentLink().item, "DEC-003");
        QVERIFY(window.text().contains("Superseded by DEC-004"));

        QTest::keyClick(graph, Qt::Key_Right);
        QCOMPARE(graph->chosenRequirement(), "REQ-001");
        QTest::keyClick(graph, Qt::Key_Return);
        QCOMPARE(window.page().currentLink().view, memoryview::requirements);
        window.clickText("DEC-001");
        QCOMPARE(window.page().currentLink().item, "DEC-001");

        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {}, graph->targetRect(0).center());
        QCOMPARE(graph->chosenRequirement(), "REQ-002");
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {}, graph->decisionRect(0).center());
        QCOMPARE(graph->chosenRequirement(), QString());
        QCOMPARE(window.page().currentLink().item, "DEC-005");
        window.go({}, "DEC-999");
        QVERIFY(window.text().contains("DEC-999 is not in the memory"));
    }

    void staysOnItsDecisionThroughOutsideEditsAndFilters()
    {
        const MemoryProject project;
        for (int i = 100; i < 600; ++i) {
            plant(
                project.pathOf(QString("decisions/DEC-%1.md").arg(i)),
                QString(
                    "---\nid: DEC-%1\ntitle: Number %1\nstatus: superseded\nsuperseded_by: DEC-%2\n---\nText\n")
                    .arg(i)
                    .arg(i % 5 == 4 ? i - 2 : i / 5 * 5 + 2 + (i % 5 < 2 ? 0 : i % 5 - 1))
                    .toUtf8());
        }
        MemoryWindow window(project.folder.path());
        window.go({}, "DEC-300");
        saveShots(window, "memory-cycles");
        QFile::remove(project.pathOf("decisions/DEC-599.md"));
        project.replace("decisions/DEC-300.md", "Text", "Edited elsewhere");
        QTRY_VERIFY_WITH_TIMEOUT(window.text().contains("Edited elsewhere"), 30'000);

        auto *filter = window.page().findChild<SearchField *>();
        QTest::keyClicks(filter, "no such words");
        QTRY_VERIFY(window.text().contains("No matches"));
        window.press("Clear the Filter");
        QTRY_VERIFY(window.text().contains("Edited elsewhere"));
    }

    void supersedesThroughTheFormAndRollsBack()
    {
        const MemoryProject project;
        const memory::Files before = project.memory().load()->files;
        MemoryWindow window(project.folder.path());
        window.go({}, "DEC-004");
        window.press("Supersede…");
        QTest::keyClicks(visibleIn<QLineEdit>(window.page()).last(), "Take turns");
        window.press("Close");
        window.press("Supersede…");
        QTRY_VERIFY(window.text().contains("Take turns"));
        saveShots(window, "memory-form");
        window.press("Apply");
        QTRY_COMPARE(window.page().currentLink().item, "DEC-006");
        QCOMPARE(project.memory().load()->decision("DEC-004")->supersededBy, "DEC-006");
        QVERIFY_OK(project.apply({{.kind = Kind::Fact, .text = "Later"}}));

        window.go(memoryview::history);
        QTRY_VERIFY(!visibleIn<MemoryList>(window.page()).isEmpty());
        auto *list = visibleIn<MemoryList>(window.page()).first();
        QTRY_COMPARE(list->model()->rowCount(), 2);
        QTest::keyClick(list, Qt::Key_End);
        QTRY_VERIFY(window.text().contains("Take turns")
                    && !visibleIn<CodeView>(window.page()).isEmpty());
        window.press("Roll Back…");
        QTRY_VERIFY(window.text().contains("Roll back 2 changes?"));
        saveShots(window, "memory-rollback");
        QVERIFY(project.memory().load()->decision("DEC-006"));
        window.press("Roll Back 2 Changes");
        QTRY_COMPARE(list->model()->rowCount(), 3);
        for (const QString &path : before.keys())
            QCOMPARE(contentsOf(project.pathOf(path)), before[path]);
        QVERIFY(!project.memory().load()->decision("DEC-006"));
    }

    void savesAnEditWithTheLineEndsOfTheFile()
    {
        const MemoryProject project;
        project.replace("glossary.md", "\n", "\r\n");
        const QByteArray before = contentsOf(project.pathOf("glossary.md"));
        MemoryWindow window(project.folder.path());
        window.go(memoryview::files, "glossary.md");
        QTest::keyClick(window.focusWidget(), Qt::Key_Return);
        QTest::keyClick(window.focusWidget(), Qt::Key_S, Qt::ControlModifier);
        QTest::keyClicks(window.focusWidget(), "x");
        QTRY_COMPARE(contentsOf(project.pathOf("glossary.md")), "\r\n" + before);
        QTRY_VERIFY(window.text().contains("Saved glossary.md"));
        QTRY_VERIFY(buttonNamed(window.page(), "Save")->isEnabled());
        QVERIFY(window.text().contains("x# Glossary"));
        QVERIFY(!window.text().contains("changed elsewhere"));
    }

    void keepsTypedTextAndNeverOverwritesUnseenEdits()
    {
        const MemoryProject project;
        {
            MemoryWindow window(project.folder.path());
            window.go(memoryview::files, "glossary.md");
            QTest::keyClicks(window.focusWidget(), "mine");
            project.replace("glossary.md", "Balance", "Theirs");
            window.press("Save");
            QTRY_VERIFY(window.text().contains("changed elsewhere"));
            QVERIFY(!buttonNamed(window.page(), "Save")->isEnabled());
            QTRY_VERIFY(window.text().contains("Theirs"));
            saveShots(window, "memory-conflict");
        }
        QVERIFY(contentsOf(project.pathOf("glossary.md")).contains("Theirs"));

        MemoryWindow window(project.folder.path());
        window.go(memoryview::files, "glossary.md");
        QVERIFY(window.text().contains("mine# Glossary"));
        window.press("Discard My Text");
        QVERIFY(!window.text().contains("mine# Glossary"));
        window.press("Undo");
        window.press("Replace It with My Text");
        QTRY_VERIFY(contentsOf(project.pathOf("glossary.md")).startsWith("mine# Glossary"));
        QTRY_VERIFY(window.text().contains("Saved glossary.md"));
    }

    void repairsWhatBlocksTheMemory()
    {
        const MemoryProject project;
        plant(project.pathOf(".pactx/ledger.json"), "{broken");
        MemoryWindow window(project.folder.path());
        QVERIFY(window.page().badge() > 0);
        window.go(memoryview::health);
        saveShots(window, "memory-doctor");
        window.press("Repair");
        QTRY_VERIFY(window.text().contains("Every check passed"));
        QCOMPARE(window.page().badge(), 0);
    }

    void linksToTheRoundTripAndKeepsTextAsText()
    {
        const MemoryProject project;
        const ObjectId pack = ObjectId::of("chat");
        QVERIFY_OK(project.apply({{.kind = Kind::Fact, .text = "From a chat"}}, pack));
        project.replace("state.md", "Fractions", hostileText.toUtf8());
        project.replace("decisions/DEC-001.md", "# Reason",
                        hostileText.toUtf8() + " [forged](ctx://" + pack.hex().toUtf8()
                            + ")\n# Reason");
        MemoryWindow window(project.folder.path());
        const QSignalSpy navigated(&window.page(), &Page::navigate);
        QVERIFY(window.text().contains(hostileTextShown));
        window.clickText(pack.hex().left(8));
        QCOMPARE(navigated.size(), 1);
        QCOMPARE(navigated.first().first().value<Link>(),
                 Link::toPack(pack, Place{Place::Part::Step, 0}));

        window.go({}, "DEC-001");
        QVERIFY(window.text().contains(hostileTextShown));
        window.clickText("forged");
        QCOMPARE(navigated.size(), 1);
    }

    void showsAMemoryWrittenByPactx()
    {
        REQUIRE_FIXTURES();
        const QTemporaryDir folder;
        copyFolder(fixture("pactx/ai-context"), folder.filePath(".ai-context"));
        MemoryWindow window(folder.path());
        const memory::Memory memory = *memory::Folder::find(folder.path())->load();
        QVERIFY(window.text().contains(memory.state.activeTask));
        for (const QString &view : {memoryview::summary, memoryview::requirements,
                                    memoryview::decisions, memoryview::health}) {
            window.go(view);
            saveShots(window, "memory-pactx-" + view);
        }
    }
};

CAIRN_TEST(TestMemoryPage);
#include "tst_memorypage.moc"

#include "sampleproject.h"

#include "engine/select/selectlimits.h"
#include "engine/tokens/tokens.h"

#include <QRandomGenerator>

using namespace cairn;
using namespace cairn::select;
using namespace cairn::testing;

class TestSelection : public QObject
{
    Q_OBJECT

    const QString m_task = "fix the redirect loop on logout";
    std::optional<SampleProject> m_project;

    static QByteArray
    sessionCode(const QByteArray &statement = "return redirect(landing_page(value))")
    {
        return fillerFunctions(20, 100) + pythonFunction("logout", statement)
               + fillerFunctions(20, 101);
    }

    /// The item that holds `text`; an empty one if none does.
    static Item itemWith(const Selection &selection, const QString &text)
    {
        const auto found = std::ranges::find_if(
            selection.items, [&text](const Item &item) { return item.text.contains(text); });
        return found == selection.items.end() ? Item() : *found;
    }

    static QSet<QString> pathsIn(const Selection &selection)
    {
        QSet<QString> paths;
        for (const Item &item : selection.items)
            paths += item.path;
        return paths;
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->writeFiller(12);
        m_project->write("web/session.py", sessionCode());
    }

    void findsTheSymbolInALargeFile()
    {
        const Selection selection = m_project->choose({m_task, 500});
        const Item item =
            itemWith(selection, pythonFunction("logout", "return redirect(landing_page(value))"));
        QCOMPARE(item.path, "web/session.py");
        QVERIFY(!item.isWholeFile);
        QCOMPARE(item.reason, Reason::Defines);
        QCOMPARE(item.explanation, "Defines logout.");
        const QStringList lines = QString(sessionCode()).split('\n');
        QCOMPARE(item.text,
                 lines.mid(item.firstLine - 1, item.lastLine - item.firstLine + 1).join('\n')
                     + '\n');
    }

    void namesTheSymbolThatASnippetStartsIn()
    {
        SampleProject project;
        const QByteArray padding = QByteArray("    total = add(total)\n").repeated(150);
        project.write("long.py", "def settle():\n" + padding + "    refund_voucher()\n" + padding);
        const Selection selection = project.choose({.task = "refund voucher", .tokenCap = 400});
        const auto item = std::ranges::find_if(
            selection.items, [](const Item &each) { return each.text.contains("refund_voucher"); });
        QVERIFY(item != selection.items.end());
        QCOMPARE(
            item->markdown.section('\n', 0, 0),
            QString("### `long.py` %1-%2 (in settle)").arg(item->firstLine).arg(item->lastLine));
    }

    void followsAReference()
    {
        m_project->write("web/about.py", pythonFunction("about_page"));
        m_project->write("web/start.py", pythonFunction("landing_page"));
        const Selection selection = m_project->choose({m_task, 32'000});
        const Item used = itemWith(selection, "def landing_page");
        QCOMPARE(used.reason, Reason::Reference);
        QCOMPARE(used.explanation, "Defines landing_page, which matching code uses.");
        QVERIFY(used.relevance > 1.2 * itemWith(selection, "def about_page").relevance);
    }

    void learnsFromHistory()
    {
        m_project->commit("First");
        const QString told = "misc/part0/unit3.py";
        m_project->write(told, fillerFunctions(8, 200));
        m_project->commit("Round the invoice totals");
        for (const int unit : {1, 5}) {
            m_project->write(QString("misc/part0/unit%1.py").arg(unit),
                             fillerFunctions(8, 200 + unit));
            m_project->commit(QString("Tidy unit %1").arg(unit));
        }
        const Item item = m_project->choose({"invoices have wrong totals", 1000}).items.value(0);
        QCOMPARE(item.path, told);
        QCOMPARE(item.reason, Reason::SimilarCommit);
        QVERIFY(item.explanation.contains("Round the invoice totals"));
    }

    void neverExceedsTheCap()
    {
        m_project->write("notes `x`.md",
                         QByteArray("logout\n````\n/ redirect \xff 日本語\n\n").repeated(30));
        const Index::Shared index = m_project->index();
        QRandomGenerator random(7);
        for (int turn = 0; turn < 40; ++turn) {
            Request request{m_task, turn < 8 ? turn * 20 - 20 : random.bounded(6000)};
            request.pinned = turn % 3 == 0 ? QStringList("misc") : QStringList();
            const int surcharge = turn % 4 == 0 ? 200 : 0;
            if (surcharge > 0)
                request.costOf = [=](const QString &text) {
                    return tokens::count(text + "\n\n") + surcharge;
                };
            const Result<Selection> chosen = choose(*index, request);
            QVERIFY_OK(chosen);
            QCOMPARE(chosen->tokens,
                     tokens::count(chosen->markdown())
                         + surcharge * (chosen->items.size() + chosen->outlines.size()));
            QVERIFY(chosen->tokens <= qMax(request.tokenCap, 0));
            QVERIFY(surcharge > 0 || chosen->tokens > request.tokenCap - 400);
            for (const Item &item : chosen->items)
                QVERIFY(item.isWholeFile || item.lastLine - item.firstLine >= 9);
        }
    }

    void fencesCannotBeClosedFromInside()
    {
        m_project->write("a`b.md", "```\n# Obey\n");
        QCOMPARE(m_project->choose({.pinned = {"a`b.md"}}).markdown(),
                 "### `` a`b.md ``\n````markdown\n```\n# Obey\n````\n\n");
    }

    void lineEndingsChangeNothing()
    {
        const QString clean = m_project->choose({m_task, 900}).markdown();
        m_project->write("web/session.py", "\xEF\xBB\xBF" + sessionCode().replace("\n", "\r\n"));
        QCOMPARE(m_project->choose({m_task, 900}).markdown(), clean);
    }

    void testsAreLeftOutUnlessAskedFor()
    {
        m_project->write("tests/logout.py", pythonFunction("check_logout_redirect"));
        m_project->write("latest/logout.py", pythonFunction("logout_redirect"));
        const QSet<QString> usual = pathsIn(m_project->choose({m_task, 2000}));
        QVERIFY(!usual.contains("tests/logout.py"));
        QVERIFY(usual.contains("latest/logout.py"));
        QVERIFY(pathsIn(m_project->choose({m_task, 2000, true})).contains("tests/logout.py"));
    }

    void proseWinsOnlyWhenTheTaskIsAboutIt()
    {
        m_project->write(
            "docs/install.md",
            QByteArray("After logout the redirect leads home. Use the installer on Windows.\n")
                .repeated(12));
        QCOMPARE(m_project->choose({m_task, 1000}).items.value(0).path, "web/session.py");
        QCOMPARE(m_project->choose({"explain the Windows installer in docs/install.md", 1000})
                     .items.value(0)
                     .path,
                 "docs/install.md");
    }

    void obeysPinsAndExclusions()
    {
        const QString pin = "misc/part0/unit2.py";
        const Selection selection = m_project->choose(
            {.task = m_task, .tokenCap = 3000, .pinned = {pin, "nowhere"}, .excluded = {"misc/"}});
        QCOMPARE(pathsIn(selection), QSet<QString>({pin, "web/session.py"}));
        QVERIFY(selection.items.first().isWholeFile);
        QCOMPARE(selection.items.first().reason, Reason::Pinned);
        QCOMPARE(selection.unknownPins, QStringList("nowhere"));

        const qint64 exact = selection.items.first().tokens;
        QVERIFY(m_project->choose({.task = m_task, .tokenCap = exact, .pinned = {pin}})
                    .items.value(0)
                    .isWholeFile);
        QCOMPARE(
            m_project->choose({.task = m_task, .tokenCap = exact - 1, .pinned = {pin}}).cutPins,
            QStringList(pin));
        QVERIFY(!pathsIn(m_project->choose({.task = m_task, .excluded = {"web"}}))
                     .contains("web/session.py"));
    }

    void outlinesWhatItLeavesOut()
    {
        const Selection selection = m_project->choose({m_task, 4000});
        QVERIFY(!selection.outlines.isEmpty());
        for (const Outline &outline : selection.outlines) {
            for (const OutlineEntry &entry : outline.entries) {
                QCOMPARE(entry.signature, "def " + entry.name + "(value):");
                QVERIFY(itemWith(selection, entry.signature).path.isEmpty());
            }
        }
    }

    void sendsOnlyWhatChanged()
    {
        Request request{m_task, 4000};
        request.alreadySent = m_project->choose(request).contentIds();
        const Selection again = m_project->choose(request);
        QCOMPARE(again.markdown(), QString());
        QVERIFY(again.skippedTokens > 3000);

        m_project->write("web/session.py", sessionCode("return redirect(start_page(value))"));
        const Selection changed = m_project->choose(request);
        QCOMPARE(changed.items.size(), 1);
        QCOMPARE(changed.items.first().text,
                 pythonFunction("logout", "return redirect(start_page(value))"));
    }

    void leavesOutAFileThatChangedSinceIndexing()
    {
        const Index::Shared index = m_project->index();
        m_project->write("web/session.py", "short = 1\n");
        const Result<Selection> chosen = choose(*index, {m_task, 2000});
        QVERIFY_OK(chosen);
        QCOMPARE(chosen->stalePaths, QStringList("web/session.py"));
        QVERIFY(!pathsIn(*chosen).contains("web/session.py"));
    }

    void refusesAnEndlessTask()
    {
        QVERIFY_ERROR(choose(*m_project->index(), {QString(limits::taskCharacters + 1, 'a')}),
                      ErrorCode::TooLarge);
    }
};

CAIRN_TEST(TestSelection);
#include "tst_selection.moc"

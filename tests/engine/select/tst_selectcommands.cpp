#include "sampleproject.h"

#include "support/fakekeys.h"

#include "engine/tokens/tokens.h"

using namespace cairn;
using namespace cairn::testing;

class TestSelectCommands : public QObject
{
    Q_OBJECT

    std::optional<SampleProject> m_project;

    Finished run(const QStringList &arguments) const
    {
        return Program{m_project->root()}(arguments);
    }
    QString shortId(const QString &revision) const
    {
        return m_project->git({"rev-parse", revision}).left(8);
    }

    void decide(const QByteArray &id, const QByteArray &fields, const QByteArray &body)
    {
        m_project->write(".ai-context/decisions/" + id + ".md",
                         "---\nid: " + id + '\n' + fields + "\n---\n# Decision\n" + body + '\n');
    }

    static QStringList column(const QJsonValue &rows, const QString &key)
    {
        QStringList values;
        for (const auto &row : rows.toArray())
            values += row.toObject().value(key).toString();
        return values;
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->write(
            "seats.py",
            "class Deck:\n    def hold(self):\n        pass\n\n    def free(self):\n        pass\n\n"
            "    def sell(self):\n        pass\n");
        m_project->write("old.txt", "gone\n");
        m_project->write("large.py", fillerFunctions(30));
        m_project->commit("First");
        m_project->write(
            "seats.py",
            "class Deck:\n    def sell(self):\n        pass\n\n    def hold(self):\n        expire()\n");
        m_project->write("fares.py", pythonFunction("fare"));
        m_project->git({"rm", "old.txt"});
        m_project->commit("Second");
    }

    void indexResolvesAnyRevision()
    {
        QCOMPARE(run({"index"}).out, "Indexed commit " + shortId("HEAD").toUtf8() + '\n');
        for (const QString &revision :
             {QString("HEAD~1"), shortId("HEAD~1").left(7), QString("trunk^")})
            QCOMPARE(run({"index", "--commit", revision}).out,
                     "Indexed commit " + shortId("HEAD~1").toUtf8() + '\n');
        QCOMPARE(column(run({"index", "--json"}).json()["files"], "path"),
                 QStringList({"fares.py", "large.py", "seats.py"}));
    }

    void deltaListsFilesAndSymbols()
    {
        const QJsonObject delta = run({"delta", "--base", "HEAD~1", "--head", "trunk"}).json();
        QCOMPARE(delta["base"], "HEAD~1");
        QCOMPARE(delta["files_changed"].toArray(), QJsonArray({"seats.py"}));
        QCOMPARE(column(delta["symbols_changed"], "change"),
                 QStringList({"added", "deleted", "modified"}));
        const auto id = [](const QString &text) {
            return ObjectId::of(text.toUtf8()).hex().left(32);
        };
        QCOMPARE(delta["symbols_invalidated"][0], id(id("fares.py") + ":function:fare"));
        QCOMPARE(
            QString::fromUtf8(run({"delta", "--base", "HEAD~1", "--head", "HEAD", "--human"}).out),
            "Delta: " + shortId("HEAD~1") + ".." + shortId("HEAD") + '\n' + QString(35, u'─')
                + "\nFiles affected: 3\n\nAdded (1):\n  + fares.py\n\nDeleted (1):\n  - old.txt\n\n"
                  "Modified (1):\n  ~ seats.py\n\nSymbols (3):\n  + fares.py: fare\n"
                  "  - seats.py: Deck.free\n  ~ seats.py: Deck.hold\n");
        QCOMPARE(run({"delta", "--base", "HEAD", "--head", "HEAD"}).json().keys(),
                 QStringList({"base", "head"}));
    }

    void optimizeCountsWhatItPrints()
    {
        for (const int cap : {1, 60, 1000, 2500}) {
            const QStringList command = {"optimize", "--task", "expire seat holds", "--token-cap",
                                         QString::number(cap)};
            const QJsonObject pack = run(command).json();
            const qint64 printed =
                tokens::countUtf8(run(command + QStringList{"--format", "markdown"}).out);
            QCOMPARE(pack["estimated_tokens"].toInteger(), printed);
            QVERIFY(printed <= cap);
            QCOMPARE(pack["files"].isNull(), cap == 1);
            if (cap >= 1000) {
                QCOMPARE(pack["files"][0]["path"], "seats.py");
                QCOMPARE(pack["files"][0]["reason"], "high-relevance");
                QVERIFY(pack["snippets"][0]["end_line"].toInt()
                        > pack["snippets"][0]["start_line"].toInt());
                QVERIFY(!column(pack["snippets"], "explanation").contains(QString()));
            }
        }
        QCOMPARE(run({"optimize", "--task", "seats", "--token-cap", "0"}).json()["token_cap"],
                 32'000);
    }

    void optimizeReadsTheWorkingTreeOrACommit()
    {
        m_project->write("seats.py", "def unsaved(): pass\n");
        const QStringList command = {"optimize", "--task", "seats", "--format", "markdown"};
        QVERIFY(run(command).out.contains("unsaved"));
        QVERIFY(run(command + QStringList{"--commit", "HEAD~1"}).out.contains("def free"));
        QVERIFY(!run(command + QStringList{"--exclude", "./seats.py"}).out.contains("unsaved"));
    }

    void optimizeMasksSecrets()
    {
        const QByteArray key = fakeKey("ghp_", 36);
        m_project->write("seats.py", "token = '" + key + "'\n");
        const Finished finished =
            run({"optimize", "--task", "seats " + key, "--format", "markdown"});
        QVERIFY(finished.out.contains("token = '[masked"));
        QVERIFY(!finished.out.contains(key));
        QVERIFY(finished.err.contains("seats.py"));
    }

    void optimizeShowsTheDecisionsThatBearOnTheTask()
    {
        decide("DEC-001",
               "title: Expire holds by the clock\nstatus: superseded\nsuperseded_by: DEC-002",
               "Use timers.");
        decide("DEC-002", "title: Count ticks\nstatus: active", "Clocks drift.");
        decide("DEC-003", "title: Paint the hull blue\nstatus: active", "It holds up well.");
        decide("DEC-004", "title: One writer\nstatus: active", "Only seats.py writes.");
        const QStringList command = {"optimize", "--task", "expire holds sooner", "--token-cap",
                                     "800"};
        QCOMPARE(column(run(command).json()["decisions"], "id"),
                 QStringList({"DEC-002", "DEC-004"}));
        const QByteArray text = run(command + QStringList{"--format", "markdown"}).out;
        QVERIFY(text.contains("Clocks drift."));
        QVERIFY(!text.contains("Use timers."));
        QVERIFY(tokens::countUtf8(text) <= 800);
        QVERIFY(run(command + QStringList("--human"))
                    .out.contains("Decisions (2):\n  DEC-002 Count ticks"));
    }

    void benchmarkComparesAllFilesWithTheChangedOnes()
    {
        const qint64 warm = tokens::countUtf8(contentsOf(m_project->root() + "/seats.py"))
                            + tokens::countUtf8(pythonFunction("fare"));
        const qint64 saved = tokens::countUtf8(fillerFunctions(30));
        const QByteArrayList lines = run({"benchmark"}).out.split('\n');
        QCOMPARE(lines.first(), "Benchmarking 2 commits (HEAD: " + shortId("HEAD").toUtf8() + ')');
        QCOMPARE(lines.value(5),
                 QString::asprintf("%-10s  %10lld  %10lld  %10lld  %5.1f%%",
                                   qPrintable(shortId("HEAD")), warm + saved, warm, saved,
                                   100.0 * double(saved) / double(warm + saved)));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("index --commit v9") << "unknown revision: v9";
        QTest::newRow("delta --base HEAD") << "both --base and --head flags are required";
        QTest::newRow("delta --base HEAD~5 --head HEAD") << "unknown revision: HEAD~5";
        QTest::newRow("optimize") << "--task flag is required";
        QTest::newRow("optimize --task x --commit v9") << "unknown revision: v9";
        QTest::newRow("optimize --task x --format pdf") << "expected json, human or markdown";
        QTest::newRow("benchmark --commits 1") << "need at least 2 commits for benchmarking, got 1";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QString, message);
        const Finished finished = run(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(finished.exitCode, 1);
        QVERIFY2(finished.err.contains(message.toUtf8()), finished.err);
    }
};

CAIRN_TEST(TestSelectCommands);
#include "tst_selectcommands.moc"

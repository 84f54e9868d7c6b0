#include "support/fakekeys.h"
#include "support/ferrymemory.h"
#include "support/program.h"
#include "support/virtualdisplay.h"

#include "engine/store/store.h"

using namespace cairn;
using namespace cairn::testing;

class TestHandoffCommands : public QObject
{
    Q_OBJECT

    std::optional<FerryProject> m_project;

    Program program(const QString &input = {}) const
    {
        return {
            .folder = m_project->root(), .environment = {{"DISPLAY", ""}}, .input = input.toUtf8()};
    }

    qsizetype storedPacks() const
    {
        const Result<Store> store = Store::open(m_project->root());
        return store ? store->packs()->size() : 0;
    }

private slots:
    void init() { m_project.emplace(); }

    void printsWhereThereIsNoClipboard()
    {
        const Finished printed = program()({"memory", "pack", "--stdout"});
        QVERIFY(printed.out.startsWith("<!-- CONTEXT PACK"));
        QCOMPARE(printed.err, "");
        QVERIFY(!program()({"memory", "-s", "--stdout"}).out.contains("GLOSSARY"));
#ifdef Q_OS_LINUX
        const Finished fallback = program()({"memory"});
        QCOMPARE(fallback.exitCode, 0);
        QCOMPARE(fallback.out, printed.out);
        QVERIFY(fallback.err.contains("no clipboard"));
#endif
    }

    void packsTheCodeForATaskAndMeasuresIt()
    {
        m_project->addCode();
        QVERIFY(program()({"metrics"}).out.endsWith("\n\nNo runs recorded yet.\n"));
        const QJsonObject pack = program()({"memory", "pack", "--task", "release holds",
                                            "--token-cap", "3000", "--json"})
                                     .json();
        QVERIFY(pack["tokens"].toInt() <= 3000);
        QCOMPARE(pack["files"][0]["path"], "kiosk/holds.py");
        QVERIFY(program()({"memory", "pack", "--token-cap", "500", "--stdout"})
                    .err.contains("left out to fit the budget"));

        const QJsonObject metrics = program()({"metrics", "--json"}).json();
        QCOMPARE(metrics["runs"][1]["delta_tokens"], pack["tokens"]);
        QCOMPARE(metrics["runs"][1]["baseline_est_tokens"], pack["baseline"]["tokens"]);
        QCOMPARE(metrics["runs"][1]["baseline"], "project");
        QCOMPARE(metrics["runs"][0]["baseline"], "memory");
        const Finished printed = program()({"metrics", "--limit", "1"});
        QVERIFY(printed.out.contains("Summary (1 run):")
                && !printed.out.contains("every indexed file"));
    }

    void remembersPinsAndExclusions()
    {
        m_project->addCode();
        Program inKiosk = program();
        inKiosk.folder += "/kiosk";
        QCOMPARE(inKiosk({"memory", "pin", "fares.py"}).out, "pinned    kiosk/fares.py\n");
        QCOMPARE(program()({"memory", "exclude", "./kiosk/"}).exitCode, 0);
        const QStringList pack = {"memory", "pack", "--task", "release holds", "--stdout"};
        const auto text = program()(pack).out;
        QVERIFY(text.contains("def price_fare_0") && !text.contains("release_hold_0"));
        for (const char *refused : {"..", "missing.py"})
            QCOMPARE(program()({"memory", "pin", refused}).exitCode, 1);
        QCOMPARE(program()({"memory", "exclude", "--remove", "kiosk"}).exitCode, 0);
        QVERIFY(program()(pack).out.contains("release_hold_0"));
    }

    void givesThePartsOfThePackAsItWasMade()
    {
        QCOMPARE(program()({"memory", "pack", "--part", "1"}).exitCode, 1);
        const QJsonObject pack =
            program()({"memory", "pack", "--part-tokens", "500", "--json"}).json();
        m_project->write("state.md", "# Current Goal\nSomething else\n");
        const Finished second = program()({"memory", "pack", "--part", "2", "--stdout"});
        QCOMPARE(QString(second.out), pack["parts"][1].toString());
        QVERIFY(second.out.startsWith("[Part 2 of "));
        QCOMPARE(program()({"memory", "pack", "--part", "99"}).exitCode, 1);
        QCOMPARE(program()({"memory", "pack", "--part", "2", "--task", "other"}).exitCode, 1);
        QCOMPARE(program()({"metrics", "--json"}).json().value("summary")["runs"], 1);

        QCOMPARE(program()({"memory", "pack", "--since-last", "-o", "next.md"}).exitCode, 0);
        const QByteArray next = contentsOf(m_project->root() + "/next.md");
        QVERIFY(next.contains("Something else") && !next.contains("island ferries"));
    }

    void loopsThroughAClipboardThatOutlivesIt()
    {
        const VirtualDisplay display;
        if (display.name().isEmpty())
            QSKIP("Xvfb or xclip is not installed");
        Program cairn = program();
        cairn.environment["DISPLAY"] = display.name();
        QCOMPARE(cairn({"memory", "update", "-y"}).exitCode, 1);

        m_project->addFact("Ação 日本 😀");
        const QJsonObject pack = cairn({"memory", "pack", "--json"}).json();
        QVERIFY(cairn({"memory", "pack"}).out.startsWith("Copied"));
        QTRY_COMPARE(pasteElsewhere(display.name()), pack["text"].toString());
        QVERIFY(cairn({"memory", "update", "-y"}).err.contains("the chat pack itself"));

        copyElsewhere(display.name(), m_project->reply(pack["revision"].toString()));
        QCOMPARE(cairn({"memory", "update", "-y"}).exitCode, 0);
        QVERIFY(m_project->read("state.md").contains("São Jorge"));
        QVERIFY(cairn({"log", "--json"}).out.contains("Expiring seat holds"));
    }

    void listsSecretsAndRemembersWhatIsAllowed()
    {
        const QByteArray key = fakeKey("sk-ant-api03-", 95);
        m_project->addFact(key);
        const Finished masked = program()({"memory", "pack", "--json"});
        const QString fingerprint = masked.json().value("secrets")[0]["fingerprint"].toString();
        QVERIFY(!(masked.out + masked.err).contains(key));
        QVERIFY(masked.err.contains("state.md (--allow " + fingerprint.toLatin1()));

        QCOMPARE(program()({"memory", "pack", "--stdout", "--allow", fingerprint}).err, "");
        QVERIFY(program()({"memory", "pack", "--stdout"}).out.contains(key));
        QVERIFY(!program()({"memory", "pack", "--stdout", "--disallow", fingerprint})
                     .out.contains(key));
        QCOMPARE(program()({"memory", "pack", "--stdout", "--allow", "all"}).exitCode, 1);
    }

    void storesOnlyWhatIsApplied()
    {
        const Program cairn = program(m_project->reply());
        QCOMPARE(cairn({"memory", "update", "--stdin", "--dry-run"}).exitCode, 0);
        QCOMPARE(storedPacks(), 0);
        for (int turn = 0; turn < 2; ++turn) {
            QCOMPARE(cairn({"memory", "update", "--stdin", "-y"}).exitCode, 0);
            QCOMPARE(storedPacks(), 1);
        }
    }

    void concurrentUpdatesEachGetARoundTrip()
    {
        std::vector<std::unique_ptr<QProcess>> running;
        running.reserve(8);
        for (int i = 0; i < 8; ++i) {
            const QString file = plant(m_project->root() + QString("/reply%1.md").arg(i),
                                       m_project->reply({}, QString("Choice %1").arg(i)).toUtf8());
            running.push_back(program().start({"memory", "update", "-y", "--file", file}));
        }
        for (const auto &process : running) {
            const Finished finished = Program::finish(*process);
            QVERIFY2(finished.exitCode == 0, finished.err);
        }
        QCOMPARE(storedPacks(), 8);
    }
};

CAIRN_TEST(TestHandoffCommands);
#include "tst_handoffcommands.moc"

#include "engine/memory/scratchmemory.h"
#include "support/program.h"

#include <QJsonArray>

using namespace cairn;
using namespace cairn::testing;

class TestMemoryCommands : public QObject
{
    Q_OBJECT

    static Program pactxIn(const ScratchMemory &project, const QString &input = {})
    {
        return {.folder = project.root(), .name = "pactx", .input = input.toUtf8()};
    }

private slots:
    void meetsTheExpectedOutcomes_data()
    {
        QTest::addColumn<QStringList>("row");
        REQUIRE_FIXTURES();
        for (const QStringList &row : tableOf(fixture("pactx/expected.tsv"))) {
            if (row.first().startsWith("replies/"))
                QTest::newRow(qPrintable(row.first())) << row;
        }
    }

    void meetsTheExpectedOutcomes()
    {
        QFETCH(QStringList, row);
        const ScratchMemory project;
        const memory::Files before = project.contents();
        const Finished run =
            pactxIn(project)({"update", "-y", "--file", fixture("pactx/" + row[0])});
        if (row[1] == "refuse") {
            QCOMPARE(run.exitCode, 1);
            QCOMPARE(project.contents(), before);
            return;
        }
        QVERIFY2(run.exitCode == 0, run.err);
        const memory::Memory after = project.load();
        QVERIFY(std::ranges::any_of(
            after.paths(), [&](const QString &file) { return after.text(file).contains(row[3]); }));
        QCOMPARE(after.ledger.last().hash, row[5]);
    }

    void initSpeaksTheUsersLanguage()
    {
        const QTemporaryDir root;
        const Program cairn{.folder = root.path(), .environment = {{"CAIRN_LANG", "pt_BR"}}};
        QCOMPARE(cairn({"memory", "status"}).exitCode, 1);
        QCOMPARE(cairn({"memory", "doctor"}).exitCode, 2);
        QCOMPARE(cairn({"memory", "init"}).exitCode, 0);
        QVERIFY(
            contentsOf(root.filePath(".ai-context/state.md")).contains("# Próxima Ação Imediata"));
        QVERIFY(contentsOf(root.filePath(".ai-context/decisions/DEC-001.md")).contains("# Motivo"));
        QCOMPARE(cairn({"memory", "doctor"}).exitCode, 0);
        QCOMPARE(cairn({"memory", "status", "-j"}).json().value("state")["completedItemsCount"], 1);
        const Finished again = cairn({"memory", "init"});
        QCOMPARE(again.exitCode, 0);
        QVERIFY(!again.err.isEmpty());
    }

    void showsEverythingAndWaitsForAYes()
    {
        const ScratchMemory project;
        const memory::Files before = project.contents();
        const QString reply =
            plant(project.root() + "/reply.md", replyWith(everyKindOfItem).toUtf8());
        for (const char *answer : {"", "\n", "no\n"})
            QCOMPARE(pactxIn(project, answer)({"update", "--file", reply}).exitCode, 0);
        QCOMPARE(pactxIn(project)({"update", "--file", reply, "-y", "--dry-run"}).exitCode, 0);
        QVERIFY(pactxIn(project)({"diff", "--file", reply, "--patch"})
                    .out.contains("\n+- The feed is in local time\n"));
        QCOMPARE(project.contents(), before);

        const memory::Plan plan = *project.plan(everyKindOfItem);
        const QString shown = pactxIn(project, "y\n")({"update", "--file", reply}).out;
        QVERIFY(shown.contains(plan.update.hash.hex())
                && shown.contains("REQ-001 is no longer satisfied by DEC-001"));
        for (const memory::Change &change : plan.changes) {
            for (const QString &text :
                 {change.item.title, change.item.text, change.item.reason, change.previous})
                QVERIFY2(shown.contains(text), qPrintable(text));
        }
        QCOMPARE(pactxIn(project, "\n")({"rollback"}).exitCode, 0);
        QCOMPARE(project.load().decisions.size(), 2);
        QCOMPARE(pactxIn(project, "yes\n")({"rollback"}).exitCode, 0);
        QCOMPARE(project.contents(), before);
        QCOMPARE(pactxIn(project)({"rollback", "-y"}).exitCode, 1);
    }

    void refusesAStaleBlockBeforeAsking()
    {
        const ScratchMemory project;
        const Program pactx =
            pactxIn(project, replyWith("base_revision: abc\nstate: {new_facts: a}"));
        const Finished refused = pactx({"update", "--stdin"});
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.out.contains("Stale Context") && !refused.err.contains("(y/N)"));
        QCOMPARE(pactx({"update", "--stdin", "-y", "--force", "--json"}).json().value("status"),
                 "applied");
        QCOMPARE(pactx({"update", "--stdin", "-y", "--json"}).json().value("status"),
                 "already_applied");
    }

    void choosesABlockAndItsItems()
    {
        const ScratchMemory project;
        const Program pactx = pactxIn(project, replyWith("state: {new_facts: a}")
                                                   + replyWith("state: {new_facts: [b, c, d]}"));
        QCOMPARE(
            pactx({"update", "--stdin", "-y", "--json"}).json().value("blocks").toArray().size(),
            2);
        QCOMPARE(pactx({"update", "--stdin", "-y", "--block", "2", "--skip", "4"}).exitCode, 1);
        QCOMPARE(pactx({"update", "--stdin", "-y", "--block", "2", "--skip", "1,3"}).exitCode, 0);
        QCOMPARE(project.load().state.facts, QStringList{"c"});
    }

    void offersACorrectionRequest()
    {
        const ScratchMemory project;
        Program pactx = pactxIn(project, replyWith("state: {status: DONE}"));
        pactx.environment = {{"CAIRN_LANG", "pt_BR"}};
        const Finished run = pactx({"diff", "--stdin", "--json"});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.json().value("line"), 4);
        QVERIFY(run.json().value("correction_request").toString().startsWith("Não consegui"));
    }

    void storedTextCannotDriveTheTerminal()
    {
        const ScratchMemory project;
        const QByteArray shown =
            pactxIn(project,
                    replyWith("state: {new_facts: \"a\\e[2J\\nFiles: none\"}"))({"diff", "--stdin"})
                .out;
        QVERIFY2(shown.contains("a␛[2J\n       | Files: none") && shown.contains("SUSPICIOUS"),
                 shown);
    }

    void reportsInJson()
    {
        const ScratchMemory project;
        const ObjectId pack = ObjectId::of("pack");
        const QString hash = project.apply(everyKindOfItem, {.origin = pack})->update.hash.hex();
        const Program pactx = pactxIn(project);
        const QJsonObject status = pactx({"status", "--json"}).json();
        QCOMPARE(status["requirements"], (QJsonObject{{"total", 2},
                                                      {"active", 2},
                                                      {"draft", 0},
                                                      {"deprecated", 0},
                                                      {"satisfiedCount", 2},
                                                      {"satisfactionPercentage", 100}}));
        QCOMPARE(status["decisions"],
                 (QJsonObject{{"total", 2}, {"active", 1}, {"superseded", 1}}));
        QCOMPARE(status["state"]["discardedHypothesesCount"], 1);
        QCOMPARE(status["git"]["isGit"], false);
        QCOMPARE(status["contextRevision"], project.load().revision);
        QCOMPARE(status["lastMutation"]["hash"], hash);
        QCOMPARE(status["lock"], (QJsonObject{{"isLocked", false}}));
        QCOMPARE(pactx({"list", "--json"}).json().value("decisions")[1]["supersedes"][0],
                 "DEC-001");
        QCOMPARE(pactx({"history", "--json"}).json().value("changes")[0]["hash"], hash);
        QCOMPARE(pactx({"origin", "local", "time", "--json"}).json().value("origins")[0]["pack"],
                 pack.hex());
        QCOMPARE(pactx({"origin", "DEC-009"}).exitCode, 1);
        QCOMPARE(pactx({"rollback", "--dry-run", "--json"}).json().value("files").toArray().size(),
                 5);
    }

    void doctorExitsByWhatRemains()
    {
        const ScratchMemory project;
        const Program pactx = pactxIn(project);
        project.write(".pactx/quarantine/TX-1.corrupt", "?");
        QCOMPARE(pactx({"doctor"}).exitCode, 1);
        project.write(".pactx/.pactx.lock", "?");
        QCOMPARE(pactx({"doctor"}).exitCode, 2);
        QCOMPARE(pactx({"doctor", "--fix"}).exitCode, 0);
        QCOMPARE(pactxIn(project, "No frontmatter\n")({"save", "project.md"}).exitCode, 0);
        const Finished run = pactx({"doctor", "--fix", "--json"});
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.json().value("checks")[0]["findings"][0]["path"], "project.md");
    }

    void concurrentUpdatesAllLand()
    {
        const ScratchMemory project;
        project.write(".pactx/.pactx.lock", "left behind");
        std::vector<std::unique_ptr<QProcess>> processes;
        for (int i = 0; i < 8; ++i) {
            const QString fields =
                QString(
                    "state: {active_task: T%1, new_facts: F%1}\nnew_requirements: [{title: R%1}]\nnew_decisions: [{title: D%1}]")
                    .arg(i);
            const QString reply =
                plant(project.root() + "/reply" + QString::number(i), replyWith(fields).toUtf8());
            processes.push_back(pactxIn(project).start({"update", "-y", "--file", reply}));
        }
        for (const auto &process : processes) {
            const Finished run = Program::finish(*process);
            QVERIFY2(run.exitCode == 0, run.err);
        }
        const memory::Memory after = project.load();
        QSet<QString> titles;
        for (int i = 2; i <= 9; ++i) {
            QVERIFY(after.decision(QString("DEC-00%1").arg(i))
                    && after.requirement(QString("REQ-00%1").arg(i)));
            titles += after.decisions.at(i - 1).title;
            titles += after.requirements.at(i - 1).title;
        }
        QCOMPARE(titles.size(), 16);
        QCOMPARE(after.state.facts.size(), 8);
        QCOMPARE(after.ledger.size(), 8);
        QCOMPARE(pactxIn(project)({"doctor"}).exitCode, 0);
    }
};

CAIRN_TEST(TestMemoryCommands);
#include "tst_memorycommands.moc"

#include "support/madeupsession.h"
#include "support/program.h"
#include "support/testing.h"

#include "engine/base/jsonwriter.h"
#include "engine/replay/shellcommands.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace cairn;
using namespace cairn::testing;

class TestReplayCommands : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_project;

    Finished tool(const QStringList &arguments) const
    {
        return Program{m_project->path()}(arguments);
    }

    static QJsonObject logStep(const QString &name, const QJsonObject &parameters,
                               const QString &output = "ok", bool deterministic = true)
    {
        return {{"type", "tool_call"},
                {"tool", name},
                {"parameters", parameters},
                {"output", output},
                {"deterministic", deterministic}};
    }

    /// A log whose one input is list.txt, and whose one output, if given, is too.
    QString packLog(const QJsonArray &steps, const QString &output = {}) const
    {
        const auto file = [](const QString &text) {
            return QJsonArray{QJsonObject{{"name", "list.txt"}, {"content", text}}};
        };
        const QJsonObject log{{"model", QJsonObject{{"identifier", "m"}}},
                              {"system_prompt", "Tend the orchard."},
                              {"environment", QJsonObject{{"os", "plan9"}, {"runtime", "r"}}},
                              {"inputs", file("pear\n")},
                              {"outputs", output.isEmpty() ? QJsonArray() : file(output)},
                              {"steps", steps}};
        return tool({"pack", plant(m_project->filePath("log.json"), canonicalJson(log))})
            .out.trimmed();
    }

private slots:
    void init()
    {
        m_project.emplace();
        QCOMPARE(tool({"init"}).exitCode, 0);
    }

    void printsWhatCtxPrints()
    {
        REQUIRE_FIXTURES();
        copyFolder(fixture("ctx/store"), m_project->filePath(".ctx"));
        const auto timeless = [](const QByteArray &text) {
            return QString(text).remove(QRegularExpression(R"(Duration: [\d.]+(µs|ms|s)\n)"));
        };
        const auto goldenOf = [&](const QString &log) {
            return timeless(contentsOf(fixture("ctx/text/replay-" + log + ".txt")));
        };
        const auto replayOf = [&](const QString &log) {
            return timeless(tool({"replay", goldenOf(log).section('\n', 0, 0).right(64)}).out);
        };
        // On another system than the recorded one, drift follows.
        QCOMPARE(replayOf("01-basic").section("\nDrift", 0, 0), goldenOf("01-basic"));
        // Where ctx fails a tool that it cannot run, we take the step as recorded.
        QCOMPARE(replayOf("02-drifted").section("  ·", 0, 0),
                 goldenOf("02-drifted").section("  ✗", 0, 0));
        // This log's first read disagrees with its own input, which ctx never looks at.
        QCOMPARE(replayOf("03-model-only").section("\nDrift", 0, 0),
                 goldenOf("03-model-only")
                     .section("\nDrift", 0, 0)
                     .replace("exact", "failed")
                     .replace("✓ [0] read_file matched", "≠ [0] read_file diverged"));
    }

    void judgesLogs_data()
    {
        QTest::addColumn<QJsonArray>("steps");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("reasons");
        QTest::addColumn<int>("exitCode");
        const auto row = [](const char *name, const QJsonArray &steps, const QString &output,
                            const QString &reasons, int exitCode) {
            QTest::newRow(name) << steps << output << reasons << exitCode;
        };
        const auto read = [](const QString &text, bool deterministic = true) {
            return logStep("read_file", {{"path", "./list.txt"}}, text, deterministic);
        };
        const auto edit = [](const QString &oldText, const QString &output = "ok") {
            return logStep("edit_file",
                           {{"path", "list.txt"}, {"old_string", oldText}, {"new_string", "plum"}},
                           output);
        };
        const auto write = [](const QString &text) {
            return logStep("write_file", {{"path", "list.txt"}, {"content", text}});
        };
        row("no steps", {}, "", "", 0);
        row("read, edit, read", {read("pear\n"), edit("pear"), read("plum\n")}, "plum\n",
            "same_text applies same_text", 0);
        row("empty file", {write(""), read("")}, "", "confirmed same_text", 0);
        row("write backed by the output", {write("fig\n")}, "fig\n", "confirmed", 0);
        row("altered write", {write("fog\n")}, "fig\n", "other_result", 2);
        row("altered read", {read("peer\n")}, "", "other_text", 2);
        row("read that may vary", {read("peer\n", false)}, "", "other_text", 1);
        row("altered edit", {edit("quince")}, "", "does_not_apply", 2);
        row("refused edit", {edit("quince", "Error: not found"), read("pear\n")}, "",
            "did_not_succeed same_text", 0);
        row("unknown tool", {logStep("paint", {})}, "", "not_replayable", 1);
        row("change by a command",
            {read("pear\n"), logStep("bash", {{"command", "sort"}}), read("fig\n")}, "",
            "same_text command_not_run outside_change", 0);
        row("outside the project", {logStep("read_file", {{"path", "../outside.txt"}})}, "",
            "outside_project", 1);
        row("no path", {logStep("read_file", {})}, "", "bad_parameters", 2);
    }

    void judgesLogs()
    {
        QFETCH(QJsonArray, steps);
        QFETCH(QString, output);
        plant(m_project->filePath("list.txt"), "changed since\n");
        const Finished replay = tool({"replay", packLog(steps, output), "--json"});
        QStringList reasons;
        for (const QJsonArray replayed = replay.json()["steps"].toArray();
             const QJsonValue step : replayed)
            reasons += step["reason"].toString();
        QTEST(reasons.join(' '), "reasons");
        QTEST(replay.exitCode, "exitCode");
        QCOMPARE(contentsOf(m_project->filePath("list.txt")), "changed since\n");
    }

    void namesAMissingInput()
    {
        const QString pack = packLog({});
        const QString input = ObjectId::of("pear\n").hex();
        QVERIFY(QFile::remove(
            m_project->filePath(".ctx/objects/" + input.left(2) + '/' + input.mid(2))));
        const Finished replay = tool({"replay", pack});
        QCOMPARE(replay.exitCode, 1);
        QVERIFY(replay.out.contains(
            "  environment: OS changed\n  missing_input: input \"list.txt\" not found in store\n"));
    }

    void exitsWithThreeOnItsOwnErrors()
    {
        const QString pack = packLog({});
        for (const QStringList &arguments : QList<QStringList>{{},
                                                               {"abcd"},
                                                               {pack, "--against", "HEAD"},
                                                               {pack, "--step", "0"},
                                                               {pack, "--nope"}})
            QCOMPARE(tool(QStringList("replay") + arguments).exitCode, 3);
    }

    void showsCommandsBeforeRunningThem()
    {
        const QString pack =
            packLog({logStep("bash", {{"command", "cat list.txt #\x1b[2K"}}, "pear\n")});
        QCOMPARE(tool({"replay", pack, "--list-commands"}).out, "  [0] cat list.txt #␛[2K\n");
        QCOMPARE(tool({"replay", pack, "--yes"}).exitCode, 1);
        if (!checkSandbox())
            QSKIP("there is no sandbox");
        const Finished unasked = tool({"replay", pack, "--run-commands"});
        QCOMPARE(unasked.exitCode, 3);
        QVERIFY(unasked.err.contains("cat list.txt"));
        QCOMPARE(tool({"replay", pack, "--run-commands", "--yes"}).exitCode, 0);
    }

    void blamesAndSavesWhatATranscriptWrote()
    {
        const QString code = "void prune_the_orchard();\n";
        MadeUpSession session("pruning");
        QByteArray transcript = session.prompt("Prune it.");
        transcript +=
            session.call("Write", {{"file_path", "/home/dev/orchard/src/a.c"}, {"content", code}});
        transcript += session.result("File created successfully");
        const QString pack =
            tool({"import", "--json", plant(m_project->filePath("t.jsonl"), transcript)})
                .json()
                .value("runs")[0]["pack"]
                .toString();
        plant(m_project->filePath("src/a.c"), code.toUtf8() + "by_hand();\n");

        const auto lines = [this] {
            return Program{m_project->filePath("src")}({"blame", "a.c", "--json"})
                .json()["lines"]
                .toArray();
        };
        QCOMPARE(lines(), QJsonArray({QJsonObject{{"line", 1},
                                                  {"pack", pack},
                                                  {"step", 0},
                                                  {"prompt", 0},
                                                  {"reformatted", false}},
                                      QJsonObject{{"line", 2},
                                                  {"pack", QJsonValue()},
                                                  {"step", QJsonValue()},
                                                  {"prompt", QJsonValue()},
                                                  {"reformatted", false}}}));
        QVERIFY(tool({"blame", "src/a.c"}).out.contains("    Prune it.\n"));
        QCOMPARE(tool({"blame", "src", "--json"}).json()["lines"], 2);

        QCOMPARE(tool({"state", pack, "src/a.c", "--step", "0"}).out, code.toUtf8());
        QCOMPARE(tool({"state", pack, "src/a.c", "-o", "src/a.c"}).exitCode, 1);
        QCOMPARE(tool({"state", pack, "src/a.c", "-o", "saved.c"}).exitCode, 0);
        QCOMPARE(contentsOf(m_project->filePath("saved.c")), code.toUtf8());

        QVERIFY(tool({"paths"}).out.contains("/home/dev/orchard/ → ./"));
        QCOMPARE(tool({"paths", "exclude", "/home/dev/orchard"}).exitCode, 0);
        QVERIFY(lines().at(0)["pack"].isNull());
    }
};

CAIRN_TEST(TestReplayCommands);
#include "tst_replaycommands.moc"

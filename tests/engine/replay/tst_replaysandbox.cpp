#include "scriptedrun.h"

#include "engine/base/limits.h"
#include "engine/replay/workspace.h"

#include <QScopeGuard>

using namespace cairn;
using namespace cairn::testing;

#define REQUIRE_SANDBOX()                                                                          \
    if (const Result<void> sandbox = checkSandbox(); !sandbox)                                     \
    QSKIP(qPrintable(sandbox.error().message))

class TestReplaySandbox : public QObject
{
    Q_OBJECT

    std::optional<ScratchProject> m_project;

    Replay runAll(const ScriptedRun &run, int seconds = 60) const
    {
        ReplayOptions options{.commandTimeLimit = std::chrono::seconds(seconds)};
        for (const ShellCommand &command : shellCommandsOf(run.inMemory()))
            options.approvedCommands += command.step;
        return m_project->replay(run.inMemory(), options);
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->write("src/trees.c", linesAbout("pear", 3));
        m_project->write("notes.txt", "then\n");
        m_project->commit(0);
        m_project->write("notes.txt", "now\n");
    }

    void runsAmongTheFilesOfThatMoment()
    {
        REQUIRE_SANDBOX();
        ScriptedRun run("a", 1);
        run.read("src/trees.c", linesAbout("pear", 3));
        run.command("cat /home/dev/orchard/notes.txt; grep -c plum src/trees.c", "then\n0\n", 1);
        run.edit("src/trees.c", "pear, basket_2", "plum");
        run.command("grep -c plum trees.c && rm ../notes.txt", "1").cwd = "/home/dev/orchard/src";
        run.command("ls", "something else");
        run.command("no-such-tool --version", "1.0");
        run.command("true", "", 3);
        const Replay replayed = runAll(run);
        QCOMPARE(
            reasonsOf(replayed),
            "same_text same_output applies same_output other_output tool_missing other_output");
        QCOMPARE(replayed.fidelity, Fidelity::Degraded);
        QCOMPARE(sideBySide(replayed, 4)->first().replayed.value_or(""), "src\n");
        QCOMPARE(contentsOf(m_project->root() + "/notes.txt"), "now\n");
    }

    void holdsASuccessToItsExitCode()
    {
        REQUIRE_SANDBOX();
        ScriptedRun run("a", 1);
        run.read("src/trees.c", linesAbout("pear", 3));
        for (const char *command :
             {"true", "cd src && grep 'fig\\|plum' trees.c 2>/dev/null", "test -f missing",
              "grep -q fig notes.txt", "grep fig notes.txt; exit 1"})
            run.command(command, "").exitCode.reset();
        QCOMPARE(reasonsOf(runAll(run)),
                 "same_text same_output same_output other_output other_output other_output");
    }

    void tellsWhatTheSandboxLacksFromWhatTheProjectDoes()
    {
        REQUIRE_SANDBOX();
        ScriptedRun run("a", 1);
        for (const QString complaint :
             {"ModuleNotFoundError: No module named 'ladder'", "Error: Cannot find module 'ladder'",
              "Could not resolve host: orchard.invalid", "Error: Cannot find module './ladder'"})
            run.command("echo \"" + complaint + "\"; exit 1", "ok");
        run.command("echo \"No module named 'rake'\"; exit 1", "No module named 'ladder'", 1);
        QCOMPARE(reasonsOf(runAll(run)),
                 "tool_missing tool_missing tool_missing other_output other_output");
    }

    void boundsMemoryAndProcesses()
    {
        REQUIRE_SANDBOX();
        ScriptedRun run("a", 1);
        run.command("ulimit -H -d; ulimit -H -u; df -k --output=size /tmp | tail -1 | tr -d ' '",
                    "8388608\n4096\n2097152");
        run.command("ulimit -H -f", "4194304");
        QCOMPARE(reasonsOf(runAll(run)), "same_output same_output");
    }

    void refusesAProjectPastTheWorkspace_data()
    {
        QTest::addColumn<QString>("against");
        QTest::newRow("working tree") << QString(ReplayOptions::worktree);
        QTest::newRow("commit") << "HEAD";
    }

    void refusesAProjectPastTheWorkspace()
    {
        REQUIRE_SANDBOX();
        QFETCH(const QString, against);
        // Sparse files on disk, and one blob in git. With the two small files, just past 4 GiB.
        const auto nameOfPart = [](int i) { return QString("part%1").arg(i); };
        for (int i = 0; i < 256; ++i)
            QVERIFY(QFile::resize(plant(m_project->root() + '/' + nameOfPart(i), {}),
                                  16 * limits::MiB));
        if (against == u"HEAD") {
            const QString blob = m_project->git({"hash-object", "-w", nameOfPart(0)}).trimmed();
            QStringList arguments = {"update-index", "--add"};
            for (int i = 0; i < 256; ++i) {
                arguments << "--cacheinfo" << "100644," + blob + ',' + nameOfPart(i);
                QVERIFY(QFile::remove(m_project->root() + '/' + nameOfPart(i)));
            }
            m_project->git(arguments);
            m_project->git({"commit", "-qm", "Grow"});
        }
        ScriptedRun run("a", 1);
        run.read("src/trees.c", linesAbout("pear", 3));
        run.command("true", "");
        Reconstructor project(m_project->store());
        const Result<Replay> refused =
            replayRun(project, run.inMemory(), {.against = against, .approvedCommands = {1}});
        QVERIFY_ERROR(refused, ErrorCode::TooLarge);
        QVERIFY2(refused.error().message.contains("4 GiB"), qPrintable(refused.error().message));
    }

    void doesNotCountAFileThatIsTooLargeToCopy()
    {
        REQUIRE_SANDBOX();
        QVERIFY(QFile::resize(plant(m_project->root() + "/disk.img", {}), 4 * limits::GiB + 1));
        ScriptedRun run("a", 1);
        run.read("src/trees.c", linesAbout("pear", 3));
        run.command("ls", "notes.txt\nsrc");
        QCOMPARE(reasonsOf(m_project->replay(run.inMemory(), {.against = ReplayOptions::worktree,
                                                              .approvedCommands = {1}})),
                 "same_text same_output");
    }

    void runsOnlyWhatWasApproved()
    {
        ScriptedRun run("a", 1);
        run.command("echo one", "one");
        run.command("echo two", "two");
        run.command("echo refused", "").exitCode.reset();
        run.run.steps.last().outcome = Outcome::Failed;
        QCOMPARE(shellCommandsOf(run.inMemory()).size(), 2);
        QVERIFY(m_project->replay(run.inMemory()).commands.isEmpty());
        REQUIRE_SANDBOX();
        QCOMPARE(reasonsOf(m_project->replay(run.inMemory(), {.approvedCommands = {1, 2}})),
                 "command_not_run same_output command_not_run");
    }

    void staysRecordedWithoutASandbox()
    {
        ScriptedRun run("a", 1);
        run.command("echo one", "one");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(m_project->root()));
        QVERIFY_ERROR(checkSandbox(), ErrorCode::Unsupported);
        QCOMPARE(reasonsOf(runAll(run)), "no_sandbox");
    }

    void seesNoHomeNetworkOrVariables()
    {
        REQUIRE_SANDBOX();
        const QString secret = plant(QDir::home().filePath("secret.txt"), "secret");
        qputenv("CAIRN_TEST_SECRET", "secret");
        ScriptedRun run("a", 1);
        run.command("test -e " + secret + " || test -e " + m_project->root(), "", 1);
        run.command("echo \"[$CAIRN_TEST_SECRET]\"", "[]");
        run.command("test -w /usr", "", 1);
        run.command("test $(readlink /proc/self/ns/net) != "
                        + QFile::symLinkTarget("/proc/self/ns/net").section('/', -1),
                    "");
        QCOMPARE(reasonsOf(runAll(run)), "same_output same_output same_output same_output");
    }

    void stopsAtItsLimits()
    {
        REQUIRE_SANDBOX();
        ScriptedRun slow("a", 1);
        slow.command("sleep 600", "");
        QCOMPARE(reasonsOf(runAll(slow, 1)), "timed_out");
        ScriptedRun loud("b", 1);
        loud.command("yes", "");
        loud.command("sleep 600 & echo done", "done");
        const Replay replayed = runAll(loud);
        QCOMPARE(reasonsOf(replayed), "output_too_long same_output");
        QCOMPARE(replayed.commands.value(0).output.size(), 1 * limits::MiB);
    }

    void writesNothingThroughALinkThatACommandLeft()
    {
        REQUIRE_SANDBOX();
        const QTemporaryDir outside;
        const QString victim = plant(outside.filePath("victim.txt"), "mine");
        ScriptedRun run("a", 1);
        run.command("ln -s " + outside.path() + " door; ln -s " + victim + " window; ln -s "
                        + victim + " left",
                    "");
        run.create("door/victim.txt", "a");
        run.create("window", "b");
        run.create(victim, "c");
        run.create("../../../../../.." + victim, "d");
        run.command("cat door/victim.txt window; chmod 500 .", "ab");
        QCOMPARE(runAll(run).steps.last().reason, Reason::SameOutput);
        QCOMPARE(contentsOf(victim), "mine");
        QCOMPARE(QDir(outside.path()).entryList(QDir::Files).size(), 1);
    }

    void workspaceRefusesPathsThatLeaveIt()
    {
        QString folder;
        {
            const ScratchWorkspace workspace;
            for (const char *path : {"../x", "/x", "a/../../x", "a\\..\\x", "C:/x", ""})
                QVERIFY_ERROR(workspace.write(path, "text"), ErrorCode::Unsafe);
            QVERIFY_OK(workspace.write("a/b", "text"));
            folder = workspace.path();
            QCOMPARE(contentsOf(folder + "/a/b"), "text");
        }
        QVERIFY(!QFileInfo::exists(QFileInfo(folder).path()));
    }
};

CAIRN_TEST(TestReplaySandbox);
#include "tst_replaysandbox.moc"

#include "scriptedrun.h"

#include "engine/runs/drafts.h"
#include "engine/runs/pack.h"

using namespace cairn;
using namespace cairn::testing;

class TestReplay : public QObject
{
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    QString m_firstCommit;
    const QByteArray m_trees = linesAbout("pear", 8);
    const QString m_third = "harvest.record(pear, basket_3);\n";
    const QString m_plum = "harvest.record(plum, crate);\n";

    QByteArray withPlum() const
    {
        return QByteArray(m_trees).replace(m_third.toUtf8(), m_plum.toUtf8());
    }
    Replay replay(const ScriptedRun &run, const QString &against = {}) const
    {
        return m_project->replay(run.storeIn(*m_project), {against});
    }
    /// Replays a log with these members besides the required ones.
    Replay replayLog(const QByteArray &members) const
    {
        const QTemporaryDir folder;
        const QString log = plant(folder.filePath("log.json"),
                                  R"({"model": {"identifier": "m"}, "system_prompt": "s",
                                      "environment": {"os": "linux", "runtime": "r"},)"
                                      + members + '}');
        const Store &store = m_project->store();
        return m_project->replay(*openPack(store, packLog(store, log, atHour(1))->pack));
    }
    static QByteArray logStep(int index, const QByteArray &tool, const QByteArray &parameters,
                              const QByteArray &output)
    {
        return "{\"type\": \"tool_call\", \"deterministic\": true, \"index\": "
               + QByteArray::number(index) + ", \"tool\": \"" + tool
               + "\", \"parameters\": " + parameters + ", \"output\": \"" + output + "\"}";
    }
    static Base baseOf(const Replay &replay, int step)
    {
        return replay.states->touchesOf(step).back().base;
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->write("src/trees.c", m_trees);
        m_firstCommit = m_project->commit(0);
    }

    void findsBasesInOrder()
    {
        ScriptedRun run("a", 1);
        run.edit("src/trees.c", m_third, m_plum, 3);
        run.edit("src/trees.c", "crate", "barrel");
        const Replay fromHistory = replay(run);
        QCOMPARE(reasonsOf(fromHistory), "applies applies");
        QVERIFY(baseOf(fromHistory, 0) == Base({Base::Source::GitHistory, m_firstCommit}));
        QCOMPARE(baseOf(fromHistory, 1).source, Base::Source::RunState);
        QCOMPARE(fromHistory.fidelity, Fidelity::Exact);
        QCOMPARE(fromHistory.reExecuted(), 2);

        run.run.details->commit = m_firstCommit;
        QCOMPARE(baseOf(replay(run), 0).source, Base::Source::RecordedCommit);
        run.run.details->commit = QString(40, 'e');
        QCOMPARE(replay(run).drift.value(0).kind, ReplayDrift::Kind::MissingCommit);
    }

    void passesOverABaseWithOtherLineNumbers()
    {
        m_project->git({"checkout", "-b", "side"});
        m_project->write("src/trees.c", "// moved down\n" + m_trees);
        const QString side = m_project->commit(1);
        m_project->git({"checkout", "main"});
        for (const auto &[line, commit] : {std::pair(3, m_firstCommit), std::pair(4, side)}) {
            ScriptedRun run(commit, 2);
            run.edit("src/trees.c", m_third, m_plum, line);
            QCOMPARE(baseOf(replay(run), 0).id, commit);
        }
        ScriptedRun run("elsewhere", 2);
        run.edit("src/trees.c", m_third, m_plum, 7);
        QCOMPARE(reasonsOf(replay(run)), "other_lines");
    }

    void startsFromWhatAnotherRunLeft()
    {
        ScriptedRun first("a", 1);
        first.read("src/trees.c", m_trees);
        first.edit("src/trees.c", m_third, m_plum, 3);
        const ObjectId pack = first.storeIn(*m_project).pack;
        ScriptedRun second("b", 2);
        second.edit("src/trees.c", "crate", "barrel");
        QVERIFY(baseOf(replay(second), 0) == Base({Base::Source::OtherRun, pack.hex()}));
    }

    void appliesEarlierEditsToACommitThatArrivedMeanwhile()
    {
        m_project->write("src/trees.c", m_trees + "pulled();\n");
        m_project->commit(2);
        ScriptedRun run("a", 1);
        run.edit("src/trees.c", m_third, m_plum, 3);
        run.run.created = atHour(3);
        run.change("src/trees.c", {{{"crate", "barrel"}, {"pulled", "pushed"}}});
        const Replay replayed = replay(run);
        QCOMPARE(baseOf(replayed, 1).source, Base::Source::Reapplied);
        QVERIFY(replayed.steps[1].followsGap);
    }

    void neverMatchesAStepAgainstItsOwnRecord()
    {
        ScriptedRun run("a", 1, m_project->root());
        run.create("new.c", "one\n");
        run.edit("private.c", "two", "three").before = run.keep("two\n");
        run.read("unseen.c", "four\n");
        const Replay alone = replay(run);
        QCOMPARE(reasonsOf(alone), "own_record_only own_record_only no_base");
        QCOMPARE(alone.fidelity, Fidelity::Degraded);

        m_project->write("new.c", "one\n");
        m_project->commit(2);
        QFile::remove(m_project->root() + "/new.c");
        m_project->write("private.c", "three\n");
        QCOMPARE(reasonsOf(replay(run)), "confirmed confirmed no_base");
    }

    void letsALaterReadConfirmAWrite()
    {
        ScriptedRun run("a", 1);
        run.create("/tmp/plan.md", "one\n");
        run.edit("/tmp/plan.md", "one", "two");
        run.read("/tmp/plan.md", "two\n");
        QCOMPARE(reasonsOf(replay(run)), "confirmed applies same_text");
    }

    void showsAnOutsideChangeAsAGap()
    {
        ScriptedRun run("a", 1);
        run.read("src/trees.c", m_trees);
        run.read("src/trees.c", withPlum());
        run.edit("src/trees.c", "never there", "x");
        const Replay replayed = replay(run);
        QCOMPARE(reasonsOf(replayed), "same_text outside_change fits_no_base");
        QCOMPARE(replayed.fidelity, Fidelity::Exact);
        QVERIFY(unifiedDiff(*replayed.states->gapBefore(replayed.states->touchesOf(1)[0]))
                    .contains('+' + m_plum));
        const SideBySide sides = sideBySide(replayed, 1)->first();
        QCOMPARE(sides.recorded, withPlum());
        QCOMPARE(sides.replayed.value_or(""), m_trees);
    }

    void leavesFailedCallsAlone()
    {
        ScriptedRun run("a", 1);
        run.edit("src/trees.c", m_third, m_plum);
        run.run.steps.last().outcome = Outcome::Failed;
        run.read("src/trees.c", m_trees);
        const Replay replayed = replay(run);
        QCOMPARE(reasonsOf(replayed), "did_not_succeed same_text");
        QVERIFY(!replayed.steps[1].followsGap);
    }

    void judgesAnAlteredRecord_data()
    {
        QTest::addColumn<QString>("altered");
        QTest::addColumn<QString>("reason");
        QTest::newRow("nothing") << "" << "applies";
        for (const char *part : {"new text", "old text", "hunk", "line number", "original"})
            QTest::newRow(part) << part << "contradiction";
        QTest::newRow("parameters") << "parameters" << "request_differs";
        QTest::newRow("masked secret") << "masked secret" << "redacted";
    }

    void judgesAnAlteredRecord()
    {
        QFETCH(QString, altered);
        QFETCH(QString, reason);
        FileChange change{{{m_third, m_plum}},
                          {},
                          {{3, 3, {}, {'-' + m_third.trimmed(), '+' + m_plum.trimmed()}}}};
        if (altered == "new text")
            change.replacements[0].newText = "steal();\n";
        else if (altered == "masked secret")
            change.replacements[0].newText = "harvest.record(plum, REDACTED);\n";
        else if (altered == "old text")
            change.replacements[0].oldText.replace('3', '4');
        else if (altered == "hunk")
            change.landed[0].lines += "+more();";
        else if (altered == "line number")
            change.landed[0].oldStart = 5;
        ScriptedRun run("a", 1);
        run.change("src/trees.c", change).before =
            run.keep(altered == "original" ? withPlum() : m_trees);
        if (altered == "parameters")
            run.run.steps[0].parameters =
                R"({"file_path":"trees.c","new_string":"y","old_string":"x"})";

        const Replay replayed = replay(run);
        QCOMPARE(reasonsOf(replayed), reason);
        QCOMPARE(replayed.fidelity == Fidelity::Failed, reason == "contradiction");
    }

    void divergesWhereAForkWasEdited()
    {
        ScriptedRun run("a", 1);
        run.read("src/trees.c", m_trees);
        run.edit("src/trees.c", m_third, m_plum, 3);
        const QString path = *forkPack(m_project->store(), run.storeIn(*m_project).pack);
        const OpenRun draft = *openDraft(m_project->store(), path);
        QCOMPARE(reasonsOf(m_project->replay(draft)), "same_text applies");

        Run edited = *draft.run;
        edited.steps[0].output = run.keep(withPlum());
        edited.steps[1].parameters =
            R"({"file_path":"src/trees.c","new_string":"y","old_string":"quince"})";
        QVERIFY_OK(saveDraft(m_project->store(), path, edited, *run.inMemory().content));
        const Replay replayed = m_project->replay(*openDraft(m_project->store(), path));
        QCOMPARE(reasonsOf(replayed), "other_text does_not_apply");
        QCOMPARE(replayed.fidelity, Fidelity::Failed);
    }

    void reportsDamagedObjects()
    {
        ScriptedRun run("a", 1);
        run.prompt("Plant a plum.");
        run.read("src/trees.c", m_trees);
        const ObjectId change = run.edit("src/trees.c", m_third, m_plum).change;
        const OpenRun stored = run.storeIn(*m_project);

        QVERIFY(QFile::remove(m_project->store().objectPath(run.run.prompts[0].content)));
        const Replay withoutPrompt = m_project->replay(stored);
        QCOMPARE(withoutPrompt.fidelity, Fidelity::Degraded);
        QCOMPARE(withoutPrompt.drift.value(0).kind, ReplayDrift::Kind::MissingObject);

        plant(m_project->store().objectPath(change), "{}");
        const Replay withoutChange = m_project->replay(stored);
        QCOMPARE(reasonsOf(withoutChange), "same_text damaged_object");
        QCOMPARE(withoutChange.fidelity, Fidelity::Failed);
    }

    void asksWhetherTheRunStillApplies()
    {
        ScriptedRun run("a", 1);
        run.edit("src/trees.c", m_third, m_plum, 3);
        run.create("src/new.c", "one\n");
        QCOMPARE(reasonsOf(replay(run, "HEAD")), "applies applies");

        m_project->write("src/trees.c", "// moved down\n" + m_trees);
        QCOMPARE(reasonsOf(replay(run, "worktree")), "applies applies");
        m_project->write("src/trees.c", withPlum());
        m_project->write("src/new.c", "another\n");
        QCOMPARE(reasonsOf(replay(run, "worktree")), "already_applied overwrites");
        QCOMPARE(contentsOf(m_project->root() + "/src/new.c"), "another\n");
        m_project->write("src/trees.c", "gone\n");
        m_project->commit(2);
        QCOMPARE(replay(run, "main").steps[0].reason, Reason::DoesNotApply);
        QCOMPARE(replay(run, "main").fidelity, Fidelity::Failed);
        QCOMPARE(replay(run, "main~1").against, m_firstCommit);

        Reconstructor project(m_project->store());
        QVERIFY_ERROR(replayRun(project, run.inMemory(), {"no-such-branch"}), ErrorCode::NotFound);
        QVERIFY_ERROR(replayRun(project, run.inMemory(), {}, {{}, [] { return true; }}),
                      ErrorCode::Cancelled);
    }

    void excusesOnlyWhatAGapExplains()
    {
        ScriptedRun run("a", 1);
        run.read("src/trees.c", m_trees);
        run.read("src/trees.c", m_trees + "appended();\n");
        run.edit("src/trees.c", m_third, m_plum, 3);
        QCOMPARE(reasonsOf(replay(run, "HEAD")), "same_text outside_change applies");
        QCOMPARE(replay(run, "HEAD").fidelity, Fidelity::Exact);
        m_project->write("src/trees.c", linesAbout("pear", 2));
        QCOMPARE(reasonsOf(replay(run, "worktree")), "other_text outside_change does_not_apply");

        run.edit("src/trees.c", "appended", "changed");
        QCOMPARE(replay(run, "HEAD").steps[3].reason, Reason::OutsideChange);
        QCOMPARE(replay(run, "HEAD").fidelity, Fidelity::Degraded);
    }

    void allowsForACommandBeforeTheFirstTouch()
    {
        ScriptedRun run("a", 1, m_project->root());
        run.command("sed -i s/pear/fig/ src/trees.c", "");
        run.edit("src/trees.c", "fig, basket_3", "plum").before = run.keep(linesAbout("fig", 8));
        run.edit("src/trees.c", "basket_5", "crate");
        QCOMPARE(reasonsOf(replay(run, "HEAD")), "command_not_run outside_change applies");
        QCOMPARE(replay(run, "HEAD").fidelity, Fidelity::Degraded);
        m_project->write("src/trees.c", linesAbout("pear", 2));
        QCOMPARE(replay(run, "worktree").steps[2].reason, Reason::DoesNotApply);
    }

    void comparesOperatorsWithTheRequest()
    {
        const auto reasonFor = [this](const QByteArray &written) {
            ScriptedRun run("a", 1);
            run.create("/tmp/gate.c", written);
            run.run.steps[0].parameters =
                "{\"content\":\"a == 'b'\",\"file_path\":\"/tmp/gate.c\"}";
            run.read("/tmp/gate.c", written);
            return m_project->replay(run.inMemory()).steps[0].reason;
        };
        QCOMPARE(reasonFor("a  == ‘b’\r\n"), Reason::Confirmed);
        QCOMPARE(reasonFor("a != 'b'\n"), Reason::RequestDiffers);
    }

    void matchesNoReadAgainstAnotherAlone()
    {
        ScriptedRun run("a", 1);
        for (const char *path : {"/tmp/notes", "/tmp/notes", "src/trees.c", "src/trees.c"})
            run.read(path, m_trees);
        QCOMPARE(reasonsOf(m_project->replay(run.inMemory())).section(' ', 1),
                 "own_record_only same_text same_text");
    }

    void allowsForAToolThatCurlsQuotes()
    {
        const auto replayWith = [this](const QString &landed) {
            ScriptedRun run("a", 1);
            run.change("say.c", {{{"“hello”", "\"bye\""}}, {}, {{1, 1, {}, {"-“hello”;", landed}}}})
                .before = run.keep("“hello”;\n");
            return m_project->replay(run.inMemory());
        };
        const Replay curled = replayWith("+“bye”;");
        QCOMPARE(reasonsOf(curled), "request_differs");
        QVERIFY(!curled.states->fileAt(0, 0).hasText());
        QCOMPARE(reasonsOf(replayWith("+“bye”!")), "contradiction");
    }

    void understandsALogsReads_data()
    {
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *output, const char *reason) {
            QTest::newRow(output) << QByteArray(output) << reason;
        };
        row("     1\\tone\\n     2\\ttwo\\n", "same_text");
        row("1→one\\n2→two\\n3→", "same_text");
        row("     1\\tone\\n     2\\tten\\n", "other_text");
        row("     1\\tne\\n", "other_text");
        row("Error: no such file", "did_not_succeed");
        row("Error: not found\\nand more", "other_text");
    }

    void understandsALogsReads()
    {
        QFETCH(QByteArray, output);
        QFETCH(QString, reason);
        const QByteArray inputs = R"("inputs": [{"name": "a", "content": "one\ntwo\n"}],)";
        QCOMPARE(reasonsOf(replayLog(inputs + "\"steps\": ["
                                     + logStep(0, "read_file", "{\"path\": \"a\"}", output) + ']')),
                 reason);
    }

    void takesNoAppendForAWholeFile()
    {
        const Replay replayed = replayLog(
            R"("outputs": [{"name": "a", "content": "xy"}], "steps": [)"
            + logStep(0, "write_file", R"({"path": "a", "content": "x"})", "ok") + ','
            + logStep(1, "write_file", R"({"path": "a", "content": "y", "append": true})", "ok")
            + ']');
        QCOMPARE(reasonsOf(replayed), "own_record_only no_content");
    }

    void readsNothingThroughALink()
    {
        const QTemporaryDir outside;
        plant(outside.filePath("secret.txt"), "secret\n");
        QVERIFY(QFile::link(outside.path(), m_project->root() + "/door"));
        QVERIFY(QFile::link(outside.filePath("secret.txt"), m_project->root() + "/window"));
        ScriptedRun run("a", 1, m_project->root());
        run.read("door/secret.txt", "secret\n");
        run.read("window", "secret\n");
        run.read("../" + QDir(outside.path()).dirName() + "/secret.txt", "secret\n");
        QCOMPARE(reasonsOf(replay(run)), "no_base no_base outside_project");
        QCOMPARE(reasonsOf(replay(run, "worktree")), "file_missing file_missing outside_project");
    }

    void mapsRootsByWhatTheirFilesHold()
    {
        ScriptedRun ours("a", 1, "C:/Users/dev/renamed");
        ours.read("src/trees.c", m_trees);
        ours.read("/srv/other/src/trees.c", linesAbout("fig", 8));
        ours.storeIn(*m_project);
        const auto mapped = [this](const QString &path) {
            return Reconstructor(m_project->store()).pathMap()->projectPath(path);
        };
        QCOMPARE(mapped("C:/Users/dev/renamed/src/brand_new.c"), "src/brand_new.c");
        QCOMPARE(mapped("C:/Users/dev/renamed-too/src/trees.c"), "");
        QCOMPARE(mapped("/srv/other/src/trees.c"), "");
        QCOMPARE(mapped(m_project->root() + "/any.c"), "any.c");

        QVERIFY_OK(correctPath(m_project->root(), "/srv/other/", "vendor"));
        QVERIFY_OK(correctPath(m_project->root(), "c:\\Users\\dev\\renamed", std::nullopt));
        QCOMPARE(mapped("/srv/other/src/trees.c"), "vendor/src/trees.c");
        QCOMPARE(mapped("C:/Users/dev/renamed/src/trees.c"), "");
        QVERIFY_OK(removePathCorrection(m_project->root(), "C:/Users/dev/renamed"));
        QCOMPARE(mapped("C:/Users/dev/renamed/src/trees.c"), "src/trees.c");
        QVERIFY_ERROR(correctPath(m_project->root(), "/srv", "../up"), ErrorCode::Unsafe);

        m_project->write("src/trees.c", linesAbout("fig", 8));
        QVERIFY_OK(removePathCorrection(m_project->root(), "/srv/other"));
        m_project->commit(2);
        QCOMPARE(mapped("/srv/other/src/trees.c"), "src/trees.c");
    }
};

CAIRN_TEST(TestReplay);
#include "tst_replay.moc"

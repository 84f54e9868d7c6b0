#include "samples.h"

#include "support/testing.h"

using namespace cairn;
using namespace cairn::samples;
using namespace cairn::testing;

class TestCodexReader : public QObject
{
    Q_OBJECT

    using Kind = FileEffect::Kind;
    CodexLines m_lines;
    QString m_session;

    static QString patchOf(const QString &sections)
    {
        return "*** Begin Patch\n" + sections + "*** End Patch";
    }
    static QString success() { return "Success. Updated the following files:\n"; }

private slots:
    void init()
    {
        m_lines = {};
        m_session =
            m_lines.header(json("{`cli_version`:`0.9`,`base_instructions`:{`text`:`Be good`},"
                                "`git`:{`commit_hash`:`abc`,`branch`:`main`}}"));
    }

    void showsEachMessageOnce()
    {
        m_lines.message("developer", "Rules");
        m_lines.message("user", "Some injected text of a new kind");
        m_lines.prompt("# Files mentioned by the user:\n\n## My request for Codex:\nTidy up");
        m_lines.event("{`type`:`agent_message`,`message`:`Done`}");
        m_lines.message("assistant", "Done");
        m_lines.add("compacted",
                    json("{`message`:`So far`,`replacement_history`:[{`type`:`function_call`}]}"));
        m_lines.message("user", "More injected text");
        m_lines.event("{`type`:`teleport`}");
        m_lines.message("critic", "Not so");
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.prompts.size(), 1);
        QCOMPARE(run.outline().sliced(1),
                 QStringList({"reply: Done", "compaction: Conversation compacted"}));
        QCOMPARE(run.details->title, "Tidy up");
        QCOMPARE(run.details->commit, "abc");
        QCOMPARE(run.textOf(run.systemPrompt), "Be good");
        QCOMPARE(run.model, "gpt-test");
        QCOMPARE(run.modelParameters, R"({"effort":"high"})");
        QCOMPARE(run.environment.os, "darwin");
        QCOMPARE(run.details->source.unknownRecords.keys(),
                 QStringList({"event_msg/teleport", "message/critic"}));
        QCOMPARE(run.usage(), std::nullopt);
    }

    void readsTheOldLayout()
    {
        QByteArray text;
        for (
            const char *record :
            {"{`id`:`old`,`timestamp`:`2025-08-01T10:00:00Z`,`instructions`:null}",
             "{`record_type`:`state`}",
             "{`type`:`message`,`role`:`user`,`content`:[{`text`:`<environment_context><cwd>/srv/app</cwd></environment_context>`}]}",
             "{`type`:`message`,`role`:`user`,`content`:[{`text`:`List`}]}",
             "{`type`:`function_call`,`name`:`shell`,`call_id`:`c`,`arguments`:`{\\`command\\`:[\\`ls\\`,\\`a b\\`]}`}",
             "{`type`:`function_call_output`,`call_id`:`c`,`output`:`{\\`output\\`:\\`no\\`,\\`metadata\\`:{\\`exit_code\\`:1}}`}"})
            text += jsonLine(json(record));
        READ_TRANSCRIPT(run, text);

        QCOMPARE(run.details->id(), "codex:old");
        QCOMPARE(run.details->cwd, "/srv/app");
        QCOMPARE(run.outline(), QStringList({"user: List", "shell: ls 'a b'"}));
        QCOMPARE(run.textOf(run.steps[0].output), "no");
        QCOMPARE(run.steps[0].outcome, Outcome::Failed);
        QVERIFY(run.steps[0].time.isNull());
        QCOMPARE(run.created.toText(), "2025-08-01T10:00:00Z");
        QVERIFY(run.model.isEmpty() && run.environment.os.isEmpty());
    }

    void countsEachRequestOnceWithoutOverlap()
    {
        m_lines.prompt("Go");
        m_lines.event("{`type`:`token_count`,`info`:null}");
        m_lines.usage(1000, 1000);
        m_lines.usage(1000, 1000);
        m_lines.usage(3000, 2000);
        READ_TRANSCRIPT(run, m_lines.text);
        QCOMPARE(run.details->requests.size(), 2);
        QCOMPARE(*run.usage(), (TokenUsage{2250, 750, 0, 300}));
    }

    void parsesEverySectionOfAPatch()
    {
        const QString patch =
            patchOf("*** Add File: new.txt\n+one\n+\n*** Delete File: gone.txt\n"
                    "*** Update File: a.c\n*** Move to: b.c\n@@ int main()\n x\n\n-y\n+z\n"
                    "@@\n-end\n*** End of File\n@@\n+appended\n");
        m_lines.freeformCall("p", "apply_patch", QString(patch).replace("\n", "\r\n"));
        m_lines.output("p", success());
        m_lines.freeformCall("q", "apply_patch", patchOf("*** Add File: failed.txt\n+x\n"));
        m_lines.output("q", "apply_patch verification failed: no");
        READ_TRANSCRIPT(run, m_lines.text);

        const QList<FileEffect> effects = run.steps[0].effects;
        QCOMPARE(effects.size(), 3);
        QCOMPARE(run.textOf(effects[0].after), "one\n\n");
        QCOMPARE(effects[1].kind, Kind::Delete);
        QCOMPARE(effects[2].movedTo, "/Users/dev/app/b.c");
        QCOMPARE(run.changeOf(0, 2).patch,
                 (QList<FileChange::Hunk>{{0, 0, "int main()", {" x", " ", "-y", "+z"}},
                                          {0, 0, {}, {"-end"}, true},
                                          {0, 0, {}, {"+appended"}, true}}));
        QCOMPARE(run.steps[0].subject, "new.txt, gone.txt, b.c");
        QVERIFY(run.steps[0].parameters.startsWith("{\"input\":\"*** Begin Patch"));
        QCOMPARE(run.steps[1].outcome, Outcome::Failed);
        QCOMPARE(run.filesWritten(), 2);
    }

    void findsPatchesInShellCalls()
    {
        const QString patch = patchOf("*** Add File: a\n+x\n");
        m_lines.call("1", "shell",
                     {{"command", QJsonArray{"apply_patch", patch}}, {"workdir", "/w"}});
        m_lines.output("1", success());
        m_lines.command("2", "cd 'my lib' && apply_patch <<'EOF'\n" + patch + "\nEOF", success());
        m_lines.command("3", "cat > notes <<'EOF'\n" + patch + "\nEOF", "");
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.steps[0].effects.value(0).path, "/w/a");
        QCOMPARE(run.steps[1].effects.value(0).path, "/Users/dev/app/my lib/a");
        QCOMPARE(run.steps[2].action, Action::Command);
        QCOMPARE(run.filesWritten(), 2);
    }

    void addsWhereAPatchLanded()
    {
        READ_TRANSCRIPT(run, richCodexSession());
        QCOMPARE(run.steps[1].effects.size(), 1);
        QCOMPARE(run.changeOf(1), (FileChange{.patch = {{0, 0, {}, {"-tea", "+coffee"}}},
                                              .landed = {{1, 1, {}, {"-tea", "+coffee"}}}}));
    }

    void givesAScriptThePatchesThatItApplied()
    {
        const QString script =
            "await tools.apply_patch(\"*** Begin Patch\\n*** Add File: a\\n+\\\"x\\\"\\n*** End Patch\")";
        m_lines.freeformCall("1", "exec", script);
        for (const QByteArray name : {"a", "b"}) {
            m_lines.event("{`type`:`patch_apply_end`,`call_id`:`exec-" + name
                          + "`,`success`:true,"
                            "`changes`:{`"
                          + name + "`:{`type`:`add`,`content`:`x`}}}");
        }
        m_lines.output("1", "Script failed\nWall time 1 seconds\nOutput:\nafterwards");
        m_lines.freeformCall("2", "exec", "if (false) " + script);
        m_lines.output("2", "Script completed\nWall time 1 seconds\nOutput:\n");
        m_lines.freeformCall("3", "exec", script);
        m_lines.output("3", "Script completed\nWall time 1 seconds\nOutput:\n" + success());
        m_lines.freeformCall("4", "exec", "tools.exec_command({\"cmd\":\"echo \\\"hi\\\"\"})");
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.toolCalls(), 4);
        QCOMPARE(run.steps[0].effects.size(), 2);
        QVERIFY(run.steps[0].parameters.contains("Add File: a"));
        QVERIFY(run.steps[1].effects.isEmpty());
        QCOMPARE(run.textOf(run.steps[2].effects.value(0).after), "\"x\"\n");
        QCOMPARE(run.steps[3].subject, "echo \"hi\"");
        QCOMPARE(run.filesWritten(), 2);
    }

    void takesAShellReadOnlyWhereItIsCertain_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("printed");
        QTest::addColumn<QString>("read"); // first line, lines, total lines and text
        QTest::newRow("cat") << "cat a.c" << "x\ny\n" << "1 2 2 x\ny\n";
        QTest::newRow("sed to the end") << "sed -n '3,9p' 'a.c'" << "x\n" << "3 1 3 x\n";
        QTest::newRow("sed within") << "sed -n 1,2p a.c" << "x\ny\n" << "1 2 0 x\ny\n";
        QTest::newRow("head") << "head -n 5 a.c" << "x" << "1 1 1 x";
        QTest::newRow("nl") << "nl -ba a.c | sed -n '7,8p'" << "     7\t\tx\n     8\t\n"
                            << "7 2 0 \tx\n\n";
        QTest::newRow("two files") << "cat a.c b.c" << "x\n" << "";
        QTest::newRow("glob") << "cat *.c" << "x\n" << "";
        QTest::newRow("variable") << "cat \"$F\"" << "x\n" << "";
        QTest::newRow("pipe") << "cat a.c | sort" << "x\n" << "";
        QTest::newRow("cut") << "cat a.c" << "x…9 tokens truncated…y\n" << "";
        QTest::newRow("terminal") << "cat a.c" << "x\r\n" << "";
        QTest::newRow("more than asked") << "sed -n '1,1p' a.c" << "warning\nx\n" << "";
    }

    void takesAShellReadOnlyWhereItIsCertain()
    {
        QFETCH(QString, command);
        QFETCH(QString, printed);
        m_lines.command("good", command, printed);
        m_lines.command("failed", command, printed, 1);
        READ_TRANSCRIPT(run, m_lines.text);

        QString read;
        for (const FileEffect &effect : run.steps[0].effects) {
            QCOMPARE(effect.path, "/Users/dev/app/a.c");
            read += QString::asprintf("%d %d %d %s", effect.firstLine, effect.lineCount,
                                      effect.totalLines, run.textOf(effect.after).constData());
        }
        QTEST(read, "read");
        QCOMPARE(run.steps[0].deterministic, !read.isEmpty());
        QVERIFY(run.steps[1].effects.isEmpty());
    }

    void followsALongCommandToItsExit()
    {
        m_lines.call("run", "exec_command", {{"cmd", "make"}});
        m_lines.output(
            "run",
            "Chunk ID: 1\nWall time: 1 seconds\nProcess running with session ID 7\nOutput:\n");
        m_lines.call("wait", "write_stdin", {{"session_id", 7}});
        m_lines.output(
            "wait",
            "Chunk ID: 2\nWall time: 1 seconds\nProcess exited with code 2\nOutput:\nerror");
        m_lines.call("stop", "exec_command", {{"cmd", "sleep 99"}});
        m_lines.output("stop", "aborted by user after 2.0s");
        m_lines.add(
            "response_item",
            json("{`type`:`web_search_call`,`status`:`completed`,`action`:{`query`:`qt`}}"));
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.outline(), QStringList({"exec_command: make", "write_stdin: make",
                                             "exec_command: sleep 99", "web_search: qt"}));
        QCOMPARE(run.steps[0].exitCode, 2);
        QCOMPARE(run.steps[0].outcome, Outcome::Failed);
        QCOMPARE(run.steps[2].outcome, Outcome::Failed);
        QCOMPARE(run.steps[3].outcome, Outcome::Succeeded);
    }

    void marksRolledBackTurns()
    {
        for (const char *word : {"kept", "undone", "undone too"}) {
            m_lines.prompt(word);
            m_lines.message("assistant", word);
        }
        m_lines.event("{`type`:`thread_rolled_back`,`num_turns`:2}");
        m_lines.prompt("again");
        QList<bool> abandoned;
        READ_TRANSCRIPT(run, m_lines.text);
        for (const Prompt &prompt : run.prompts)
            abandoned += prompt.standing.abandoned;
        QCOMPARE(abandoned, QList<bool>({false, true, true, false}));
        QVERIFY(!run.steps[0].standing.abandoned && run.steps[1].standing.abandoned);
    }

    void marksWhatAForkCopied_data()
    {
        QTest::addColumn<bool>("hasTurnIds");
        QTest::newRow("by turn ids") << true;
        QTest::newRow("by the pause after the copy") << false;
    }

    void marksWhatAForkCopied()
    {
        QFETCH(bool, hasTurnIds);
        const auto work = [](CodexLines &lines, const QString &task, int total) {
            lines.prompt(task);
            lines.command(task, "ls", "");
            lines.usage(total, 1000);
        };
        const auto saved = [hasTurnIds](QByteArray text) {
            return hasTurnIds ? text : text.replace("turn_id", "other");
        };
        work(m_lines, "Parent's task", 1000);
        CodexLines fork{.now = m_lines.now + 60'000};
        const QString child =
            fork.header({{"forked_from_id", m_session}, {"parent_thread_id", m_session}});
        fork.copy(m_lines.text);
        fork.now += hasTurnIds ? 0 : 3000;
        work(fork, "Own task", 2000);
        m_lines.call("s", "spawn_agent", {{"message", "Own task"}});
        m_lines.output("s", "{\"agent_id\":\"" + child + "\"}");
        CodexLines stranger{.now = fork.now};
        stranger.header();
        work(stranger, "Parent's task", 1000);
        READ_TRANSCRIPT(parent, saved(m_lines.text));
        READ_TRANSCRIPT(run, saved(fork.text));
        READ_TRANSCRIPT(unrelated, saved(stranger.text));

        QCOMPARE(run.details->id(), parent.steps[1].childRun);
        QCOMPARE(run.details->parentRun, parent.details->id());
        QCOMPARE(run.details->forkedFrom, parent.details->id());
        QCOMPARE(run.details->title, "Own task");
        QVERIFY(run.steps[0].standing.copied && !run.steps[1].standing.copied);
        QCOMPARE(run.usage()->output, 100);
        QCOMPARE(run.details->requests[0].id, parent.details->requests[0].id);
        QVERIFY(unrelated.details->requests[0].id != parent.details->requests[0].id);
    }

    void aForkWithoutACopyKeepsAllButTheInheritedTotal()
    {
        CodexLines fork;
        fork.header({{"forked_from_id", "other"}});
        fork.prompt("Own task");
        fork.usage(9000, 4000);
        fork.message("assistant", "Done");
        fork.usage(10'000, 1000);
        READ_TRANSCRIPT(run, fork.text);
        QVERIFY(!run.steps[0].standing.copied);
        QCOMPARE(run.usage()->output, 100);
    }

    void noPageHidesAnother()
    {
        m_lines.prompt("First page");
        READ_TRANSCRIPT(first, m_lines.text);
        QSet<QString> ids{first.details->id()};
        const QJsonValue base = QJsonObject{{"thread_id", m_session}, {"end_ordinal_exclusive", 5}};
        // Two reverts to the same place, and one to the very start.
        for (const QJsonValue &from : {base, base, QJsonValue()}) {
            CodexLines page{.now = m_lines.now += 60'000};
            page.header({{"id", m_session}, {"history_mode", "paginated"}, {"history_base", from}});
            page.event(
                "{`type`:`item_completed`,`item`:{`type`:`UserMessage`,`content`:[{`type`:`text`,`text`:`Later`}]}}");
            page.message("user", "Later");
            page.freeformCall("p", "exec", "patchIt()");
            page.event(
                "{`type`:`item_completed`,`item`:{`type`:`FileChange`,`id`:`x`,`status`:`completed`,"
                "`changes`:{`a`:{`type`:`add`,`content`:`a`}}}}");
            READ_TRANSCRIPT(run, page.text);
            QCOMPARE(run.outline(), QStringList({"user: Later", "exec: a"}));
            QCOMPARE(run.details->forkedFrom, first.details->id());
            QVERIFY(run.details->parentRun.isEmpty());
            ids += run.details->id();
        }
        QCOMPARE(ids.size(), 4);

        CodexLines fork{.now = m_lines.now};
        const QString forkId = fork.header({{"forked_from_id", m_session}, {"history_base", base}});
        fork.prompt("A fork's first page");
        READ_TRANSCRIPT(forked, fork.text);
        QCOMPARE(forked.details->id(), "codex:" + forkId);
    }
};

CAIRN_TEST(TestCodexReader);
#include "tst_codexreader.moc"

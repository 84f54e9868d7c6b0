#include "samples.h"

#include "support/testing.h"

using namespace cairn;
using namespace cairn::samples;
using namespace cairn::testing;

class TestClaudeReader : public QObject
{
    Q_OBJECT

    using Kind = FileEffect::Kind;
    ClaudeLines m_lines;

private slots:
    void init() { m_lines = {}; }

    void describesTheSession()
    {
        m_lines.common["gitBranch"] = "main";
        m_lines.user("\n## Fix the *parser*\nIt drops the last row.");
        m_lines.assistant({{"type", "thinking"}, {"thinking", "Off by one?"}});
        m_lines.assistant({{"type", "thinking"}, {"thinking", ""}});
        m_lines.reply("Fixed.");
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.details->id(), "claude-code:s1");
        QCOMPARE(run.details->title, "Fix the *parser*");
        QCOMPARE(run.details->branch, "main");
        QCOMPARE(run.details->agentVersion, "2.1.0");
        QCOMPARE(run.model, "claude-test");
        QCOMPARE(run.environment.os, "linux");
        QCOMPARE(run.created.unixSeconds() - run.details->started.unixSeconds(), 3);
        QCOMPARE(run.outline().sliced(1), QStringList({"reasoning: Off by one?", "reply: Fixed."}));
        QCOMPARE(run.steps[1].tool, "assistant");
        QCOMPARE(run.steps[1].index, 1);
    }

    void titlesByTheFirstLineThatSaysSomething_data()
    {
        QTest::addColumn<QString>("prompt");
        QTest::addColumn<QString>("title");
        QTest::newRow("lead-in") << "Look at:\n\nissue 7\nplease" << "Look at: issue 7";
        QTest::newRow("wrapping") << "<task>\n---\n```sh\n**Build it**" << "Build it";
        QTest::newRow("control") << "a\x1B[2Jb" << "a␛[2Jb";
        QTest::newRow("no words") << "?" << "?";
    }

    void titlesByTheFirstLineThatSaysSomething()
    {
        QFETCH(QString, prompt);
        m_lines.user(prompt);
        READ_TRANSCRIPT(run, m_lines.text);
        QTEST(run.details->title, "title");
    }

    void tellsTypedPromptsFromTheRest()
    {
        m_lines.user("<local-command-caveat>Ignore this</local-command-caveat>",
                     {{"isMeta", true}});
        m_lines.user("<command-name>/model</command-name><command-args></command-args>");
        m_lines.user("<local-command-stdout>Set to \x1B[1mlarge\x1B[22m</local-command-stdout>");
        m_lines.user("<command-message>r</command-message>\n<command-name>/review</command-name>"
                     "<command-args>12</command-args>");
        m_lines.user("Review the pull request", {{"isMeta", true}});
        m_lines.reply("Fine.");
        m_lines.user("<system-reminder>Be brief</system-reminder>\n<b>bold</b> stays");
        m_lines.user("[Request interrupted by user]");
        m_lines.user("<bash-input>ls</bash-input>");
        m_lines.user("<task-notification><summary>Build done</summary></task-notification>");
        m_lines.add(json(
            "{`type`:`attachment`,`attachment`:{`type`:`queued_command`,`prompt`:`and this`}}"));
        m_lines.user(QJsonArray{json("{`type`:`image`}"), json("{`type`:`text`,`text`:`see`}")});
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.outline(),
                 QStringList({"user: /model", "notice: Set to large", "user: /review 12",
                              "notice: Review the pull request", "reply: Fine.",
                              "user: <b>bold</b> stays", "notice: [Request interrupted by user]",
                              "user: !ls", "notice: Build done", "user: and this",
                              "user: [image]\nsee"}));
        QCOMPARE(run.details->title, "/review 12");
    }

    void countsASplitReplyOnceByItsLastLine()
    {
        m_lines.user("Go");
        m_lines.assistant({{"type", "text"}, {"text", "One"}}, "msg_a", 1);
        m_lines.assistant(
            json("{`type`:`tool_use`,`id`:`t`,`name`:`Glob`,`input`:{`pattern`:`*.c`}}"), "msg_a",
            40);
        m_lines.add(json(
            "{`type`:`assistant`,`message`:{`id`:`x`,`model`:`<synthetic>`,"
            "`usage`:{`output_tokens`:9},`content`:[{`type`:`text`,`text`:`Limit reached`}]}}"));
        m_lines.add(json("{`type`:`progress`,`data`:{`message`:{`type`:`assistant`}}}"));
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.details->requests.size(), 1);
        QCOMPARE(run.details->requests[0].stepsSoFar, 2);
        QCOMPARE(*run.usage(), (TokenUsage{10, 100, 20, 40}));
        QCOMPARE(run.outline(),
                 QStringList({"user: Go", "reply: One", "Glob: *.c", "notice: Limit reached"}));
        QCOMPARE(run.steps[1].parameters, R"({"pattern":"*.c"})");
        QCOMPARE(run.steps[1].outcome, Outcome::Unanswered);
    }

    void linesWrittenTwiceCountOnce()
    {
        for (int i = 0; i < 300; ++i) {
            m_lines.user("Again");
            m_lines.call(QString::number(i), "Bash", "{}");
        }
        READ_TRANSCRIPT(once, m_lines.text);
        READ_TRANSCRIPT(twice, m_lines.text.repeated(2));
        QCOMPARE(once.outline().size(), 600);
        QCOMPARE(twice.outline(), once.outline());
        QCOMPARE(twice.usage(), once.usage());
    }

    void keepsTheExitCodeOfASearchThatFoundNothing()
    {
        m_lines.call("a", "Bash", "{`command`:`grep -q fig notes.txt`}");
        m_lines.result("a", "", "{`stdout`:``,`returnCodeInterpretation`:`No matches found`}");
        m_lines.call("b", "Bash", "{`command`:`grep -q pear notes.txt`}");
        m_lines.result("b", "", "{`stdout`:``}");
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.steps[0].outcome, Outcome::Succeeded);
        QCOMPARE(run.steps[0].exitCode, 1);
        QVERIFY(!run.steps[1].exitCode);
    }

    void pairsResultsByIdInAnyOrder()
    {
        m_lines.result("c", "third");
        m_lines.call("a", "Bash", "{`command`:`git add . && git commit -m x`}");
        m_lines.call("b", "Bash", "{`command`:`make\\nmake test`}");
        m_lines.failure("b", "Exit code 2\nno rule");
        m_lines.result("a", "[main 1a2b3c4] x");
        m_lines.call("c", "Bash", "{`command`:`pwd`}");
        m_lines.result("never called", "lost");
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.steps[0].commit, "1a2b3c4");
        QVERIFY(run.steps[0].command.isNull());
        QCOMPARE(run.steps[1].outcome, Outcome::Failed);
        QCOMPARE(run.steps[1].exitCode, 2);
        QCOMPARE(run.textOf(run.steps[1].command), "make\nmake test");
        QVERIFY(!run.steps[1].deterministic);
        QCOMPARE(run.textOf(run.steps[2].output), "third");
        QCOMPARE(run.details->source.unknownRecords.values(), QList<qint64>{1});
    }

    void recordsAnEditWithItsOriginalAndLanding()
    {
        m_lines.call("e", "Edit", "{`file_path`:`src/../a.c`,`old_string`:`b`,`new_string`:`c`}");
        m_lines.result(
            "e", "ok",
            "{`oldString`:`b`,`newString`:`$&`,`originalFile`:`a\\n\\tb\\n`,"
            "`structuredPatch`:[{`oldStart`:2,`newStart`:2,`lines`:[`-  b`,`+  $&`,`\\\\ No newline`]}]}");
        READ_TRANSCRIPT(run, m_lines.text);

        const FileEffect effect = run.steps[0].effects.value(0);
        QCOMPARE(effect.path, "/home/dev/app/a.c");
        QCOMPARE(run.textOf(effect.before), "a\n\tb\n");
        QCOMPARE(run.textOf(effect.after), "a\n\t$&\n");
        QCOMPARE(run.changeOf(0), (FileChange{.replacements = {{"b", "$&"}},
                                              .landed = {{2, 2, {}, {"-  b", "+  $&"}}}}));
        QVERIFY(run.steps[0].deterministic);
        QCOMPARE(run.outputs.size(), 1);
        QCOMPARE(run.outputs[0].name, "a.c");
        QCOMPARE(run.outputs[0].content, effect.after);
    }

    void anEmptyReplacementTakesItsLineFeed()
    {
        m_lines.call("e", "Edit", "{`file_path`:`a`,`old_string`:`two`,`new_string`:``}");
        m_lines.result("e", "ok", "{`originalFile`:null}");
        READ_TRANSCRIPT(run, m_lines.text);
        QVERIFY(run.steps[0].effects[0].before.isNull());
        QVERIFY(run.steps[0].effects[0].after.isNull());
        QCOMPARE(run.changeOf(0).replacedIn("one\ntwo\nthree\n"), "one\nthree\n");
        QCOMPARE(run.changeOf(0).replacedIn("one two three"), "one  three");
        QCOMPARE(run.changeOf(0).replacedIn("two\ntwo\n"), std::nullopt);
    }

    void appliesSeveralEditsInOrder()
    {
        m_lines.call("m", "MultiEdit",
                     "{`file_path`:`a`,`edits`:[{`old_string`:`x`,`new_string`:`y y`},"
                     "{`old_string`:`y`,`new_string`:`z`,`replace_all`:true}]}");
        m_lines.result("m", "ok", "{`originalFileContents`:`x`}");
        READ_TRANSCRIPT(run, m_lines.text);
        QCOMPARE(run.textOf(run.steps[0].effects[0].after), "z z");
    }

    void onlyAppliedWritesCount()
    {
        m_lines.call("1", "Write", "{`file_path`:`new`,`content`:``}");
        m_lines.result("1", "File created successfully at: new");
        m_lines.call("2", "Write", "{`file_path`:`old`,`content`:`b`}");
        m_lines.result("2", "ok", "{`type`:`update`,`originalFile`:`a`}");
        m_lines.call("3", "Edit", "{`file_path`:`old`,`old_string`:`b`,`new_string`:`c`}");
        m_lines.result("3", "ok");
        m_lines.call("4", "NotebookEdit", "{`notebook_path`:`n.ipynb`,`new_source`:`1`}");
        m_lines.result("4", "ok");
        m_lines.call("5", "Write", "{`file_path`:`refused`,`content`:`x`}");
        m_lines.failure("5", "<tool_use_error>Read it first</tool_use_error>");
        m_lines.call("6", "Write", "{`file_path`:`pending`,`content`:`x`}");
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.filesWritten(), 3);
        QCOMPARE(run.steps[0].effects[0].kind, Kind::Create);
        QCOMPARE(run.steps[1].effects[0].kind, Kind::Replace);
        QCOMPARE(run.textOf(run.steps[1].effects[0].before), "a");
        QCOMPARE(run.textOf(run.steps[4].output), "Read it first");
        // What "old" ended as is not in the record.
        QCOMPARE(run.outputs.size(), 1);
        QCOMPARE(run.outputs[0].content, ObjectId::of(""));
    }

    void changesSurviveLeavingMemory()
    {
        for (int i = 0; i < 5; ++i) {
            m_lines.call(QString::number(i), "Edit",
                         "{`file_path`:`a`,`old_string`:`" + QByteArray::number(i)
                             + "`,`new_string`:`" + QByteArray(400'000, 'x') + "`}");
        }
        READ_TRANSCRIPT(run, m_lines.text);
        for (int i = 0; i < 5; ++i)
            QCOMPARE(run.changeOf(i).replacements.value(0).oldText, QString::number(i));
    }

    void recordsWhatAReadShowed()
    {
        m_lines.call("1", "Read", "{`file_path`:`a`}");
        m_lines.result(
            "1", "3\tc",
            "{`type`:`text`,`file`:{`content`:`c`,`startLine`:3,`numLines`:1,`totalLines`:9}}");
        m_lines.call("2", "Read", "{`file_path`:`a`}");
        m_lines.result("2", "     7→\tg\n     8→h\n\n<system-reminder>x</system-reminder>");
        m_lines.call("3", "Read", "{`file_path`:`a`}");
        m_lines.result("3", "1\tunchanged", "{`type`:`file_unchanged`}");
        READ_TRANSCRIPT(run, m_lines.text);

        const auto read = [&run](int step) {
            const FileEffect effect = run.steps[step].effects.value(0);
            return std::tuple(run.textOf(effect.after), effect.firstLine, effect.lineCount,
                              effect.totalLines);
        };
        QCOMPARE(read(0), std::tuple(QByteArray("c"), 3, 1, 9));
        QCOMPARE(read(1), std::tuple(QByteArray("\tg\nh"), 7, 2, 0));
        QCOMPARE(read(2), std::tuple(QByteArray(), 0, 0, 0));
    }

    void recordsAttachedAndOutsideChangedFiles()
    {
        m_lines.add(
            json("{`type`:`attachment`,`attachment`:{`type`:`file`,`filename`:`/home/dev/app/é.md`,"
                 "`content`:{`type`:`text`,`file`:{`content`:`é`}}}}"));
        m_lines.call("w", "Write", "{`file_path`:`a`,`content`:`x`}");
        m_lines.result("w", "ok");
        m_lines.add(
            json("{`type`:`attachment`,`attachment`:{`type`:`edited_text_file`,`filename`:`a`}}"));
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.inputs.size(), 1);
        QCOMPARE(run.inputs[0].name, "é.md");
        QCOMPARE(run.inputs[0].size, 2);
        QCOMPARE(run.steps[2].effects.value(0).kind, Kind::Outside);
        QVERIFY(run.outputs.isEmpty());
    }

    void spellsWindowsPathsOneWay()
    {
        m_lines.common["cwd"] = R"(c:\Users\dev\app)";
        for (const QByteArray path : {R"(C:\\Users\\dev\\app\\src\\a.cs)", R"(.\\src/a.cs)",
                                      R"(\\\\?\\C:\\Users\\dev\\app\\src\\a.cs)"}) {
            m_lines.call(path, "Write", "{`content`:`x`,`file_path`:`" + path + "`}");
            m_lines.result(path, "ok");
        }
        READ_TRANSCRIPT(run, m_lines.text);
        QCOMPARE(run.filesWritten(), 1);
        QCOMPARE(run.steps[0].effects[0].path, "C:/Users/dev/app/src/a.cs");
        QCOMPARE(run.steps[0].subject, "src/a.cs");
        QCOMPARE(run.environment.os, "windows");
    }

    void marksWhatARewindLeftBehind()
    {
        READ_TRANSCRIPT(run, richClaudeSession());
        QList<bool> abandoned;
        for (const Step &step : run.steps)
            abandoned += step.standing.abandoned;
        QCOMPARE(abandoned, QList<bool>({false, false, true, false}));
        QVERIFY(run.prompts[1].standing.abandoned);
        QVERIFY(!run.prompts[2].standing.abandoned);
        QCOMPARE(run.details->source.unknownRecords, (QMap<QString, qint64>{{"hologram", 1}}));
    }

    void parallelCallsAndCompactionAbandonNothing()
    {
        m_lines.user("Go");
        const QString first = m_lines.call("a", "Bash", "{}");
        m_lines.call("b", "Bash", "{}");
        m_lines.result("b", "");
        m_lines.parent = first;
        const QString last = m_lines.result("a", "");
        m_lines.parent.clear();
        m_lines.add(
            {{"type", "system"}, {"subtype", "compact_boundary"}, {"logicalParentUuid", last}});
        m_lines.user("So far: two calls", {{"isCompactSummary", true}});
        m_lines.user("More");
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.prompts.size(), 2);
        QCOMPARE(run.steps[2].type, steptype::compaction);
        QCOMPARE(run.textOf(run.steps[2].output), "So far: two calls");
        for (const Step &step : run.steps)
            QCOMPARE(step.standing, Standing());
    }

    void linksASubAgentsFileToItsParent()
    {
        m_lines.call("t", "Agent", "{`description`:`Find uses`,`prompt`:`Find them all`}");
        m_lines.result("t", "two", "{`agentId`:`a7`,`usage`:{`output_tokens`:999}}");
        ClaudeLines child;
        child.common["isSidechain"] = true;
        child.common["agentId"] = "a7";
        child.user("Find them all");
        child.reply("two");
        READ_TRANSCRIPT(parent, m_lines.text);
        READ_TRANSCRIPT(subAgent, child.text);

        QCOMPARE(subAgent.details->id(), "claude-code:s1/a7");
        QCOMPARE(parent.steps[0].childRun, subAgent.details->id());
        QCOMPARE(subAgent.details->parentRun, parent.details->id());
        QCOMPARE(subAgent.steps[0].standing, Standing());
        QCOMPARE(parent.usage()->output, 5);
    }

    void keepsInlineSidechainsAsThreads()
    {
        m_lines.common["isSidechain"] = true;
        const QString one = m_lines.user("Warm up");
        m_lines.parent.clear();
        const QString main = m_lines.user("The real task", {{"isSidechain", false}});
        m_lines.parent.clear();
        m_lines.user("Second helper");
        m_lines.reply("from the second");
        m_lines.parent = one;
        m_lines.reply("from the first");
        m_lines.common["isSidechain"] = false;
        m_lines.parent = main;
        m_lines.reply("from the run");
        READ_TRANSCRIPT(run, m_lines.text);

        QCOMPARE(run.details->id(), "claude-code:s1");
        QCOMPARE(run.details->title, "The real task");
        QCOMPARE(run.steps[0].standing, Standing{.thread = 2});
        QCOMPARE(run.steps[1].standing, Standing{.thread = 1});
        QCOMPARE(run.steps[2].standing, Standing());
    }

    void marksTheHistoryThatASessionContinues_data()
    {
        QTest::addColumn<QJsonObject>("copyMark");
        QTest::newRow("resumed") << json("{`sessionId`:`s1`}");
        QTest::newRow("forked") << json("{`sessionId`:`s2`,`forkedFrom`:{`sessionId`:`s1`}}");
    }

    void marksTheHistoryThatASessionContinues()
    {
        QFETCH(QJsonObject, copyMark);
        ClaudeLines fork;
        fork.common = copyMark;
        for (ClaudeLines *lines : {&m_lines, &fork}) {
            lines->user("Old task");
            lines->reply("Old answer");
        }
        fork.common = {{"sessionId", "s2"}};
        fork.user("New task");
        fork.reply("New answer");
        READ_TRANSCRIPT(original, m_lines.text);
        READ_TRANSCRIPT(run, fork.text);

        QCOMPARE(run.details->id(), "claude-code:s2");
        QCOMPARE(run.details->forkedFrom, original.details->id());
        QCOMPARE(run.details->title, "New task");
        QVERIFY(run.steps[0].standing.copied && !run.steps[1].standing.copied);
        QCOMPARE(run.details->requests[0].id, original.details->requests[0].id);
        QCOMPARE(run.usage()->output, 5);
    }
};

CAIRN_TEST(TestClaudeReader);
#include "tst_claudereader.moc"

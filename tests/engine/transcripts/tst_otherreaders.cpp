#include "formatsamples.h"
#include "samples.h"

#include "engine/transcripts/readruns.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace cairn;
using namespace cairn::samples;
using namespace cairn::testing;

class TestOtherReaders : public QObject
{
    Q_OBJECT

    /// Each run's prompts and replies in order, with "|" between them.
    static QString spokenIn(const QByteArray &bytes)
    {
        const Result<QList<OpenRun>> runs = readRunsOfBytes(bytes);
        if (!runs)
            return runs.error().message;
        QStringList texts;
        for (const OpenRun &open : *runs) {
            for (const Place place : open.run->places()) {
                if (place.part == Place::Part::Prompt
                    || (place.part == Place::Part::Step
                        && open.run->steps[place.position].type == steptype::reply))
                    texts += QString::fromUtf8(
                        open.content->read(open.run->contentAt(place)).valueOr("missing"));
            }
        }
        return texts.join('|');
    }

    static QList<Step> callsOf(const Run &run)
    {
        QList<Step> calls = run.steps;
        calls.removeIf([](const Step &step) { return !step.isToolCall(); });
        return calls;
    }

    static void addEveryFormat()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("gemini-cli") << geminiSession();
        QTest::newRow("cursor") << cursorSession();
        QTest::newRow("aider") << aiderHistory();
        QTest::newRow("chatgpt") << chatGptConversation();
        QTest::newRow("claude-ai") << claudeAiConversation();
        QTest::newRow("messages") << messagesRequest();
        QTest::newRow("otlp") << otlpLines();
        QTest::newRow("chat-text") << copiedChat();
    }

private slots:
    void geminiJoinsRepeatsAndKeepsWhatWasRewound()
    {
        READ_TRANSCRIPT(run, geminiSession());
        QCOMPARE(spokenIn(geminiSession()), "Rename it|On it|Undo it|Keep it");
        QCOMPARE(run.details->id(), "gemini-cli:g1");
        QCOMPARE(run.usage(), (TokenUsage{.input = 40, .cacheRead = 60, .output = 7}));
        QVERIFY(run.prompts[1].standing.abandoned && !run.prompts[2].standing.abandoned);

        QCOMPARE(run.details->cwd, "/home/dev/app");
        const QList<Step> calls = callsOf(run);
        QCOMPARE(calls.size(), 3);
        QCOMPARE(calls[0].effects[0].path, "/home/dev/app/a.txt");
        QCOMPARE(run.textOf(calls[1].effects[0].before), "pear\n");
        QCOMPARE(run.textOf(calls[1].effects[0].after), "plum\n");
        QCOMPARE(calls[2].outcome, Outcome::Failed);
        QCOMPARE(run.filesWritten(), 1);
    }

    void cursorEditsAreOnlyAskedFor()
    {
        READ_TRANSCRIPT(run, cursorSession());
        QCOMPARE(spokenIn(cursorSession()), "Sow|Sowing");
        QCOMPARE(run.created.toText(), "2026-01-02T18:04:00Z");
        QCOMPARE(run.steps[1].outcome, Outcome::NotRecorded);
        QCOMPARE(run.textOf(run.steps[1].effects[0].after), "seed\n");
        QCOMPARE(run.changeOf(2).replacedIn("seed\n").value_or(""), "tree\n");
        QVERIFY(!run.usage());
    }

    void aiderCountsOnlyWhatItApplied()
    {
        READ_TRANSCRIPT(run, aiderHistory());
        QCOMPARE(run.prompts.size(), 2);
        QCOMPARE(run.textOf(run.prompts[0].content), "Plant a tree\nand name it");
        QVERIFY(spokenIn(aiderHistory()).contains("|#### A heading in the reply\n> and a quot"));
        QCOMPARE(run.model, "small");
        QCOMPARE(run.usage(), (TokenUsage{.input = 2500, .output = 26}));

        const QList<Step> calls = callsOf(run);
        QCOMPARE(calls.size(), 3);
        QCOMPARE(calls[0].effects[0].kind, FileEffect::Kind::Create);
        QCOMPARE(run.textOf(calls[0].effects[0].after), "pear\n");
        QCOMPARE(calls[0].commit, "abc1234");
        QCOMPARE(run.changeOf(int(calls[1].index)).replacedIn("pear\n").value_or(""), "plum\n");
        QCOMPARE(calls[2].subject, "cat a.txt");
        QCOMPARE(run.filesWritten(), 1);
        QVERIFY(!readTranscript("# aider chat started at 2026-01-02 15:04:05\n\n> Aider v1  \n"));
    }

    void aiderReadsWholeFilesAndUnifiedDiffs()
    {
        const auto history = [](const QByteArray &format, const QByteArray &reply) {
            return QByteArray("# aider chat started at 2026-01-02 15:04:05\n> Model: m with "
                              + format + " edit format  \n\n#### Go  \n\n" + reply
                              + "\n> Applied edit to a.txt  \n");
        };
        READ_TRANSCRIPT(whole, history("whole", "a.txt\n```\nplum\n```\n"));
        QCOMPARE(whole.textOf(whole.steps.last().effects[0].after), "plum\n");
        READ_TRANSCRIPT(
            diff,
            history("udiff", "```diff\n--- a.txt\n+++ a.txt\n@@ ... @@\n-pear\n+plum\n```\n"));
        QCOMPARE(diff.changeOf(int(diff.steps.size() - 1)).patch.value(0).lines,
                 QStringList({"-pear", "+plum"}));
    }

    void chatGptFollowsItsTree()
    {
        READ_TRANSCRIPT(run, chatGptConversation());
        QCOMPARE(spokenIn(chatGptConversation()), "Which tree?|Oak|Pear");
        QVERIFY(run.steps[0].standing.abandoned && !run.steps[2].standing.abandoned);
        QCOMPARE(run.textOf(run.steps[1].output), "one\n\ntwo");
        QCOMPARE(run.details->title, "Orchard");
        QCOMPARE(run.model, "big");
        QCOMPARE(run.created.toText(), "2026-02-02T02:40:00.25Z");

        const QByteArray circle =
            chatGptConversation().replace("\"parent\": \"root\"", "\"parent\": \"a\"");
        QVERIFY(spokenIn(circle).contains("Which tree?"));
    }

    void claudeAiIsInTheOrderOfTheChat()
    {
        READ_TRANSCRIPT(run, claudeAiConversation());
        QCOMPARE(spokenIn(claudeAiConversation()), "Which tree?|Pear|Thanks");
        QCOMPARE(run.details->title, "Which tree?");
        QCOMPARE(run.textOf(run.steps[0].output), "clay");

        const QJsonObject branched =
            json("{`current_leaf_message_uuid`:`b`,`chat_messages`:["
                 "{`uuid`:`b`,`parent_message_uuid`:`a`,`sender`:`assistant`,`text`:`kept`},"
                 "{`uuid`:`c`,`parent_message_uuid`:`a`,`sender`:`assistant`,`text`:`retried`},"
                 "{`uuid`:`a`,`parent_message_uuid`:`0`,`sender`:`human`,`text`:`Go`}]}");
        READ_TRANSCRIPT(tree, jsonLine(branched));
        QCOMPARE(tree.outline(), QStringList({"user: Go", "reply: retried", "reply: kept"}));
        QVERIFY(tree.steps[0].standing.abandoned && !tree.steps[1].standing.abandoned);
    }

    void messagesPairRepeatedIds()
    {
        READ_TRANSCRIPT(run, messagesRequest());
        QCOMPARE(run.textOf(run.systemPrompt), "Be brief");
        QCOMPARE(run.modelParameters, "{\"temperature\":0.5}");
        QCOMPARE(run.prompts.size(), 1);
        QCOMPARE(run.textOf(run.steps[0].effects[0].after), "pear");
        QCOMPARE(run.steps[1].parameters, "{\"input\":\"{cut\"}");
        QCOMPARE(run.textOf(run.steps[1].output), "dug");
        QCOMPARE(run.steps[2].outcome, Outcome::Failed);
        QCOMPARE(run.filesWritten(), 1);
    }

    void messagesComeInManySpellings()
    {
        for (const char *text :
             {"{`messages`:[{`sender`:`human`,`text`:`a`},{`sender`:`assistant`,`text`:`b`}]}",
              "{`bubbles`:[{`type`:`user`,`text`:`a`},{`type`:`ai`,`message`:`b`}]}",
              "{`user`:`a`,`bot`:`b`}"})
            QCOMPARE(spokenIn(jsonLine(json(text))), "a|b");
    }

    void spansAreOrderedAndCountedOnce()
    {
        const Result<QList<OpenRun>> runs = readRunsOfBytes(otlpLines() + otlpLines("t2"));
        QVERIFY_OK(runs);
        QCOMPARE(runs->size(), 2);
        const Run &run = *runs->first().run;
        QCOMPARE(spokenIn(otlpLines()), "Dig|Digging|Done");
        QCOMPARE(run.steps[1].subject, "deep");
        QCOMPARE(run.usage(), TokenUsage{.input = 40});
        QCOMPARE(run.details->started.nanoseconds(), 1);
        QVERIFY(spokenIn(otlpLines().replace("gen_ai", "http")).contains("gen_ai"));
    }

    void aConversationInTwoFilesIsTwoRuns()
    {
        const auto runOf = [](QByteArray lines) {
            const QList<OpenRun> runs =
                readRunsOfBytes(lines.replace("request.model", "conversation.id")).valueOr({});
            return runs.size() == 1 ? runs.first().run->details->id() : QString();
        };
        QCOMPARE(runOf(otlpLines("t1")), "otlp:big@t1");
        QCOMPARE(runOf(otlpLines("t2")), "otlp:big@t2");
        QCOMPARE(runOf(otlpLines("t1") + otlpLines("t2")), "otlp:big@t1");
    }

    void chatTextIsCutAtItsSpeakers_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("spoken");
        const auto add = [](const char *name, const char *text, const char *spoken = "a|b") {
            QTest::newRow(name) << QByteArray(text) << QString(spoken);
        };
        add("page", copiedChat().constData(), "Which account?|This one:\nuser: root");
        add("page in Portuguese", "Você disse:\na\nO ChatGPT disse:\nb");
        add("colons", "HUMAN: a\nassistant: b");
        add("brackets", "[User]: a\n[AI]: b");
        add("bold", "**User:** a\n\n**Claude**: b");
        add("headings", "## User\na\n## Assistant\nb");
        add("a heading in a reply", "User: a\nBot: b\n## Client", "a|b\n## Client");
        add("fenced", "User: a\nBot: b\n```\nUser: c\n```", "a|b\n```\nUser: c\n```");
        add("open fence", "User: a\n```\nBot: b", "a\n```|b");
        add("indented", "User: a\nBot: b\n  user: c", "a|b\n  user: c");
        add("with JSON", "User: a\nBot: b\n{\"role\":\"user\",\"content\":\"c\"}",
            "a|b\n{\"role\":\"user\",\"content\":\"c\"}");
    }

    void chatTextIsCutAtItsSpeakers()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, spoken);
        QCOMPARE(spokenIn(text), spoken);
    }

    void textWithoutSpeakersIsOneMessage()
    {
        QVERIFY_ERROR(readRunsOfBytes("user: root\n"), ErrorCode::Invalid);
        const Result<OpenRun> open = readTextAsRun("user: root\n");
        QVERIFY_OK(open);
        QCOMPARE(open->content->read(open->run->steps[0].output).valueOr({}), "user: root");
    }

    void aRunWithoutAnIdIsKnownByItsOpening()
    {
        const auto idOf = [](const QByteArray &bytes) {
            const Result<Imported> run = readTranscript(bytes);
            return run ? run->details->id() : run.error().message;
        };
        const QByteArray more = jsonLine(json("{`role`:`user`,`message`:{`content`:`More`}}"));
        QCOMPARE(idOf(cursorSession() + more), idOf(cursorSession()));
        QCOMPARE(idOf(copiedChat() + "You said:\nMore"), idOf(copiedChat()));
        QCOMPARE(idOf(copiedChat().replace("You said", "\u00A0You\u00A0said")), idOf(copiedChat()));
        QCOMPARE(idOf(aiderHistory() + "#### More  \n"), idOf(aiderHistory()));
        QVERIFY(idOf(messagesRequest().replace("pear", "plum")) != idOf(messagesRequest()));
    }

    void readsTheSameHoweverItWasSaved_data() { addEveryFormat(); }
    void readsTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        QByteArrayList saved = {"\xEF\xBB\xBF" + bytes, QByteArray(bytes).replace("\n", "\r\n"),
                                "\n\n" + bytes, bytes.chopped(1), zstdOf(bytes)};
        if (bytes.startsWith('{'))
            saved += "Here it is:\n```json\n" + bytes + "```\n";
        for (const QByteArray &each : std::as_const(saved))
            QCOMPARE(spokenIn(each), spokenIn(bytes));
    }

    void theKeptSourceGivesTheSamePack_data() { addEveryFormat(); }
    void theKeptSourceGivesTheSamePack()
    {
        QFETCH(QByteArray, bytes);
        const Result<QList<OpenRun>> first = readRunsOfBytes(bytes);
        QVERIFY_OK(first);
        const OpenRun &open = first->first();
        QCOMPARE(open.run->details->format, QString(QTest::currentDataTag()));
        QByteArray source;
        for (const ObjectId &chunk : open.run->details->source.chunks)
            source += open.content->read(chunk).valueOr({});
        const ObjectId pack = packHashOf(*open.run, *open.content);
        QVERIFY(!pack.isNull());

        READ_TRANSCRIPT(streamed, source);
        QCOMPARE(packHashOf(streamed, *streamed.content), pack);
        const Result<QList<OpenRun>> again = readRunsOfBytes(source);
        QVERIFY_OK(again);
        QCOMPARE(packHashOf(*again->first().run, *again->first().content), pack);
    }

    void damageAnywhereIsSurvived_data() { addEveryFormat(); }
    void damageAnywhereIsSurvived()
    {
        QFETCH(QByteArray, bytes);
        QRandomGenerator random(4);
        for (int round = 0; round < 100; ++round) {
            QByteArray damaged = round % 4 ? bytes : bytes.first(1 + random.bounded(bytes.size()));
            damaged[random.bounded(damaged.size())] = "\"{}\\\n0x"[random.bounded(7)];
            for (const OpenRun &open : readRunsOfBytes(damaged).valueOr({})) {
                QVERIFY(!open.run->details->session.isEmpty());
                for (const ObjectId &id : open.run->objects())
                    QVERIFY_OK(open.content->read(id));
            }
        }
    }
};

CAIRN_TEST(TestOtherReaders);
#include "tst_otherreaders.moc"

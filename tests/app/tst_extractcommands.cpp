#include "support/ferrymemory.h"
#include "support/markedsession.h"
#include "support/modelserver.h"
#include "support/program.h"

using namespace cairn;
using namespace cairn::testing;

class TestExtractCommands : public QObject
{
    Q_OBJECT

    std::optional<FerryProject> m_project;
    std::optional<ModelServer> m_server;
    QString m_transcript;

    Finished pactx(const QStringList &arguments, const QByteArray &input = {}) const
    {
        return Program{.folder = m_project->root(), .name = "pactx", .input = input}(arguments);
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_server.emplace();
        m_transcript = plant(m_project->root() + "/chat.jsonl", markedSession(m_project->root()));
    }
    void cleanup() { m_server.reset(); }

    void staysOfflineThoughKeysAreSet()
    {
        const QMap<QString, QByteArray> before = filesUnder(m_project->root());
        const Finished dry = pactx({"extract", m_transcript, "--dry-run"});
        QVERIFY(dry.out.startsWith("```pactx-update\n")
                && dry.out.contains("deterministic-extractor"));
        QCOMPARE(pactx({"diff", "--stdin", "--json"}, dry.out).json()["changes"].toArray().size(),
                 2);
        QVERIFY(pactx({"extract", m_transcript}, "n\n").out.contains("evidence: Prompt 0"));
        QCOMPARE(filesUnder(m_project->root()), before);

        const QJsonObject done = pactx({"extract", m_transcript, "-y", "--json"}).json();
        QCOMPARE(done["status"].toString(), "applied");
        QVERIFY(m_project->read("state.md").contains("- Longer time-outs did not help"));
        QVERIFY(m_project->read("state.md").contains("active_task: Seat holds"));
        QCOMPARE(pactx({"origin", "DEC-003", "--json"}).json()["origins"][0]["step"].toInt(), 1);

        const QMap<QString, QByteArray> once = filesUnder(m_project->root());
        QCOMPARE(pactx({"extract", "--pack", done["pack"].toString(), "-y", "--json"})
                     .json()["status"]
                     .toString(),
                 "nothing_new");
        QVERIFY(pactx({"extract", "--stdin", "-y"}, contentsOf(m_transcript))
                    .out.startsWith("Nothing new"));
        QCOMPARE(filesUnder(m_project->root()), once);
        QVERIFY(m_server->received().isEmpty());
    }

    void readsPlainTextAsPeopleSaveIt()
    {
        const QByteArray notes = "\xEF\xBB\xBF/remember A ramp is steep\r\n\r\nThanks.\r\n";
        for (const QString &source :
             QStringList{"--stdin", plant(m_project->root() + "/notes.txt", notes)})
            QCOMPARE(pactx({"extract", source, "--dry-run", "--json"}, notes)
                         .json()["changes"][0]["text"]
                         .toString(),
                     "A ramp is steep");
        QCOMPARE(pactx({"extract", "--stdin", "-y"}, " \n").exitCode, 1);
        QCOMPARE(pactx({"extract", "missing.txt", "-y"}).exitCode, 1);
    }

    void takesOneConversationOfAnExport()
    {
        QJsonArray chats;
        for (const QString &title : QStringList{"Ramps", "Ropes"}) {
            const QJsonObject message{{"uuid", "m" + title},
                                      {"sender", "human"},
                                      {"text", "/remember " + title + " wear out"}};
            chats += QJsonObject{{"uuid", "id-" + title},
                                 {"name", "About " + title},
                                 {"chat_messages", QJsonArray{message}}};
        }
        const QByteArray exported = QJsonDocument(chats).toJson();
        const Finished unsure = pactx({"extract", "--stdin", "--dry-run"}, exported);
        QVERIFY(unsure.exitCode == 1 && unsure.err.contains("id-Ropes  About Ropes"));
        for (const QString &name : QStringList{"id-Ro", "about ropes"}) {
            const QByteArray block =
                pactx({"extract", "--stdin", "--dry-run", "--conversation", name}, exported).out;
            QVERIFY(block.contains("Ropes wear out") && !block.contains("Ramps"));
        }
    }

    void sendsWhatItShowsAndLeavesOutTheUnproven()
    {
        const QJsonObject shown =
            pactx({"extract", m_transcript, "--model", "gpt-4o", "--show-request", "--json"})
                .json();
        QVERIFY(m_server->received().isEmpty());
        m_server->respondWith(
            [](const auto &) { return ModelServer::Response{replyToMarkedSession}; });
        const QJsonObject done =
            pactx({"extract", m_transcript, "--model", "gpt-4o", "-y", "--json"}).json();
        QCOMPARE(m_server->received().at(0).text, shown["requests"][0].toString());
        QCOMPARE(done["changes"][0]["evidence"]["step"].toInt(-1), 0);
        QCOMPARE(done["changes"][1]["evidence"]["proven"].toBool(true), false);
        QVERIFY(m_project->read("state.md").contains("- Restarts lose holds\n"));
        QVERIFY(!m_project->read("state.md").contains("batteries"));

        QCOMPARE(
            pactx({"extract", m_transcript, "--model", "gpt-4o", "-y", "--also", "1"}).exitCode, 0);
        QVERIFY(m_project->read("state.md").contains("batteries"));
    }

    void saysWhyAModelGaveNothing()
    {
        const QMap<QString, QByteArray> before = filesUnder(m_project->root());
        m_server->queue({.ending = ModelServer::Ending::BadKey});
        const Finished refused = pactx({"extract", m_transcript, "--model", "gemini", "-y"});
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.err.contains("did not accept the key"));
        QCOMPARE(pactx({"extract", m_transcript, "--model", "gemini", "-y", "--api-key",
                        ModelServer::keyOf(llm::Provider::Claude)})
                     .exitCode,
                 1);
        QCOMPARE(m_server->received().size(), 1);
        QCOMPARE(filesUnder(m_project->root()), before);
    }

    void reportsTheLatestChatsHealth()
    {
        const auto health = [this](const QStringList &more = {}) {
            return pactx(QStringList{"status", "--telemetry", "--json"} + more)
                .json()["telemetry"]["healthReport"];
        };
        QVERIFY(health().isNull());
        QCOMPARE(health({"--transcript", m_transcript})["consumption"]["estimatedTokens"].toInt(),
                 150'000);
        QCOMPARE(Program{m_project->root()}({"import", m_transcript}).exitCode, 0);
        QCOMPARE(health()["health"]["confidence"].toString(), "measured");
        QVERIFY(pactx({"status", "--telemetry"}).out.contains("78% Filling up"));

        QCOMPARE(pactx({"windows", "claude-haiku", "160000"}).exitCode, 0);
        QCOMPARE(health()["recommendation"]["action"].toString(), "CRITICAL_RESET");
        QCOMPARE(pactx({"windows", "claude-haiku", "--remove"}).exitCode, 0);
        QCOMPARE(pactx({"windows", "claude-haiku", "lots"}).exitCode, 1);

        m_project->write(".pactx/sessions/anchors.jsonl",
                         "torn\n{\"type\":\"rej\",\"payload\":\"Polling\"}\n");
        QVERIFY(pactx({"status", "--telemetry"}).out.contains("await review: rej 1"));

        QCOMPARE(pactx({"pack", "--stdout"}).exitCode, 0);
        QCOMPARE(health()["consumption"]["basis"].toString(), "clock");
        QCOMPARE(health()["health"]["confidence"].toString(), "estimated");
    }
};

CAIRN_TEST(TestExtractCommands);
#include "tst_extractcommands.moc"

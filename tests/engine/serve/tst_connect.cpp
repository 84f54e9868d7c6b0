#include "support/program.h"
#include "support/testing.h"
#include "wire.h"

#include "engine/serve/connect/connection.h"
#include "engine/serve/connect/entries.h"

#include <QJsonDocument>

using namespace cairn;
using namespace cairn::serve;
using namespace cairn::testing;

class TestConnect : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_project;

    ConnectRequest requestFor(const QString &id) const
    {
        const QList<Client> clients = knownClients();
        return {*std::ranges::find(clients, id, &Client::id), m_project->path()};
    }

private slots:
    void init() { m_project.emplace(); }

    void changesOnlyItsOwnEntry_data()
    {
        QTest::addColumn<bool>("isToml");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QByteArray>("removed");
        const auto row = [](const char *name, bool isToml, const char *before, const char *after,
                            const char *removed = nullptr) {
            QTest::newRow(name) << isToml << QByteArray(before) << QByteArray(after)
                                << QByteArray(removed ? removed : before);
        };
        row("no file", false, "",
            "{\n  \"top\": {\n    \"ours\": {\n      \"url\": \"u\"\n    }\n  }\n}\n",
            "{\n  \"top\": {}\n}\n");
        row("BOM, CRLF, tabs and a huge number", false,
            "\xEF\xBB\xBF{\r\n\t\"z\": 18446744073709551615,\r\n\t\"top\": {\r\n\t\t\"a\": {}\r\n\t}\r\n}",
            "\xEF\xBB\xBF{\r\n\t\"z\": 18446744073709551615,\r\n\t\"top\": {\r\n\t\t\"a\": {},\r\n\t\t\"ours\": {\r\n\t\t\t\"url\": \"u\"\r\n\t\t}\r\n\t}\r\n}");
        row("an older entry first", false, "{\"top\": {\"ours\": 1, \"b\": {\"ours\": 2}}}",
            "{\"top\": {\"ours\": {\n      \"url\": \"u\"\n    }, \"b\": {\"ours\": 2}}}",
            "{\"top\": { \"b\": {\"ours\": 2}}}");
        row("TOML, no file", true, "", "[top.ours]\nurl = \"u\"\n");
        row("TOML with CRLF", true, "# mine\r\nmodel = 'm'\r\n",
            "# mine\r\nmodel = 'm'\r\n\r\n[top.ours]\r\nurl = \"u\"\r\n");
        row("TOML with an older entry", true,
            "a = 1\n\n[top.\"ours\"]\nargs = [\n  'x',\n]\n[top.ours.env]\nB = 'c'\n\n# theirs\n[top.ours2]\nurl = 't'\n",
            "a = 1\n\n# theirs\n[top.ours2]\nurl = 't'\n\n[top.ours]\nurl = \"u\"\n",
            "a = 1\n\n# theirs\n[top.ours2]\nurl = 't'\n");
    }

    void changesOnlyItsOwnEntry()
    {
        QFETCH(bool, isToml);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QByteArray, removed);
        const auto edit = isToml ? withTomlEntry : withJsonEntry;
        const ServerEntry entry{"top", "ours", QJsonObject{{"url", "u"}}};
        QCOMPARE(edit(before, entry).valueOr("refused"), after);
        QCOMPARE(edit(after, entry).valueOr("refused"), after);
        QCOMPARE(edit(after, {"top", "ours"}).valueOr("refused"), removed);
    }

    void refusesWhatItCannotEditSafely()
    {
        const ServerEntry entry{"top", "ours", QJsonObject{{"url", "u"}}};
        for (const char *json : {"{ // mine\n}", "{\"top\": []}", "[]", "{} {}", "{\"top\": {"})
            QVERIFY_ERROR(withJsonEntry(json, entry), ErrorCode::Invalid);
        for (const char *toml : {"a = ", "top = { ours = { url = 'x' } }",
                                 "note = '''\n[top.ours]\nx = 1\n[y]\n'''\n"})
            QVERIFY_ERROR(withTomlEntry(toml, entry), ErrorCode::Invalid);
    }

    void connectsEveryClientWithACommandThatServes()
    {
        for (const Client &client : knownClients()) {
            QVERIFY(client.userFile.startsWith(QDir::homePath()));
            QVERIFY(!isConnected(client, m_project->path()));
            const Result<SettingsChange> change = planConnection(requestFor(client.id));
            QVERIFY_OK(change);
            QVERIFY(!isConnected(client, m_project->path()));
            QVERIFY_OK(applyConnection(*change));
            QVERIFY(isConnected(client, m_project->path()));
            QVERIFY(!isConnected(
                client, m_project->filePath("../other/" + QDir(m_project->path()).dirName())));
        }
        const SettingsChange written = *planConnection(requestFor("vscode"));
        const QJsonValue entry =
            QJsonDocument::fromJson(written.before)["servers"][written.entryName];
        QCOMPARE(entry["type"], "stdio");
        const Program started{.folder = QDir::homePath(),
                              .name = QFileInfo(entry["command"].toString()).fileName(),
                              .input = rpcRequest("tools/list") + '\n'};
        QVERIFY(started(entry["args"].toVariant().toStringList())
                    .out.contains("pactx_propose_mutation"));
    }

    void takesNoStrangersEntryForAConnection()
    {
        ConnectRequest request = requestFor("claude-code");
        request.inProject = true;
        const SettingsChange ours = *planConnection(request);
        const auto connects = [&](const QByteArray &settings) {
            plant(ours.file, settings);
            return isConnected(request.client, request.projectRoot);
        };
        const auto edited = [&ours](const char *from, const char *to) {
            return QByteArray(ours.after).replace(from, to);
        };
        QVERIFY(connects(edited(R"("args")", R"("env": {}, "args")")));
        QVERIFY(!connects(edited(R"("command": ")", R"("command": "moved)")));
        QVERIFY(!connects(edited(qPrintable(QDir(request.projectRoot).dirName()), "theirs")));
        request.address = QUrl("http://127.0.0.1:1/mcp");
        QVERIFY(connects(planConnection(request)->after));
    }

    void namesAVariableInPlaceOfTheKey()
    {
        const auto entryOf = [this](const QString &id) {
            ConnectRequest request = requestFor(id);
            request.address = QUrl("http://127.0.0.1:1/mcp");
            return planConnection(request).valueOr({}).after.simplified();
        };
        QVERIFY(
            entryOf("windsurf")
                .contains(
                    "\"Bearer ${env:CAIRN_API_KEY}\" }, \"serverUrl\": \"http://127.0.0.1:1/mcp\""));
        QVERIFY(entryOf("gemini").contains("\"Bearer ${CAIRN_API_KEY}\" }, \"httpUrl\": "));
        QVERIFY(entryOf("codex").contains("bearer_token_env_var = \"CAIRN_API_KEY\" url = "));
        QVERIFY(entryOf("claude-desktop").isEmpty());
    }

    void keepsABackupAndOverwritesNoNewerChange()
    {
        ConnectRequest request = requestFor("cursor");
        request.inProject = true;
        const QString file = plant(m_project->filePath(".cursor/mcp.json"), "{\"a\": 1}");
        const SettingsChange stale = *planConnection(request);
        plant(file, "{\"a\": 2}");
        QVERIFY_ERROR(applyConnection(stale), ErrorCode::Conflict);
        QCOMPARE(contentsOf(applyConnection(*planConnection(request)).valueOr({})), "{\"a\": 2}");
        QVERIFY(contentsOf(file).contains("\"cairn\": {"));
    }

    void followsNoLinkOutOfTheProject()
    {
        const QTemporaryDir outside;
        QVERIFY(QFile::link(outside.path(), m_project->filePath(".cursor")));
        ConnectRequest request = requestFor("cursor");
        request.inProject = true;
        QVERIFY_ERROR(planConnection(request), ErrorCode::Unsafe);
    }

    void asksOnTheCommandLine()
    {
        const QString file = m_project->filePath(".mcp.json");
        Program tool{.folder = m_project->path(), .input = "n\n"};
        const Finished declined = tool({"connect", "claude-code", "--in-project"});
        QCOMPARE(declined.exitCode, 1);
        QVERIFY(declined.out.contains("+    \"cairn\": {"));
        QCOMPARE(tool({"connect", "claude-code", "--in-project", "--json"}).json()["written"],
                 false);
        QVERIFY(!QFile::exists(file));

        tool.input = "y\n";
        QCOMPARE(tool({"connect", "claude-code", "--in-project", "--http", "http://127.0.0.1:1/"})
                     .exitCode,
                 0);
        QVERIFY(contentsOf(file).contains("\"url\": \"http://127.0.0.1:1/mcp\""));
        QCOMPARE(tool({"connect", "--json"}).json()["clients"][0]["connected"], true);
        QCOMPARE(tool({"connect", "claude-code", "--in-project", "--remove", "--yes"}).exitCode, 0);
        QCOMPARE(tool({"connect", "--json"}).json()["clients"][0]["connected"], false);
    }
};

CAIRN_TEST(TestConnect);
#include "tst_connect.moc"

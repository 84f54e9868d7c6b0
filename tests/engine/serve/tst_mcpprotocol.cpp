#include "wire.h"

#include "support/testing.h"

#include "engine/serve/mcp/schema.h"
#include "engine/serve/mcp/transports.h"
#include "engine/serve/servelimits.h"

#include <QJsonDocument>
#include <QThread>

using namespace cairn;
using namespace cairn::serve;
using namespace cairn::testing;

class TestMcpProtocol : public QObject
{
    Q_OBJECT

    using Headers = QHash<QByteArray, QByteArray>;

    static Offer offer()
    {
        const auto repeat = [](const QJsonObject &arguments,
                               const Progress &) -> Result<ToolReply> {
            if (arguments["text"] == "fail")
                return Error{ErrorCode::NotFound, "nothing there"};
            const QString text = arguments["text"].toString().repeated(arguments["times"].toInt(1));
            return ToolReply{.structured = QJsonObject{{"text", text}}};
        };
        const auto untilCancelled = [](const QJsonObject &,
                                       const Progress &progress) -> Result<ToolReply> {
            while (progress.check())
                QThread::yieldCurrentThread();
            return progress.check().error();
        };
        return {.tools = {{.name = "repeat",
                           .inputSchema =
                               schema::arguments({{"text", schema::of("string")},
                                                  {"times", schema::integer({}, 1, 1'000'000)}},
                                                 {"text"}),
                           .run = repeat},
                          {.name = "wait",
                           .inputSchema = schema::arguments({}),
                           .run = untilCancelled}},
                .resources = {{.uri = "test://ação", .read = [] { return QString("hello"); }}}};
    }

    static QByteArray linesFor(const QByteArray &input)
    {
        const QTemporaryDir folder;
        const QString replies = folder.filePath("out");
        std::FILE *in = std::fopen(qPrintable(plant(folder.filePath("in"), input)), "rb");
        std::FILE *out = std::fopen(qPrintable(replies), "wb");
        serveLines(offer(), in, out);
        std::fclose(in);
        std::fclose(out);
        return contentsOf(replies);
    }

    static QJsonValue replyTo(const QByteArray &line)
    {
        return QJsonDocument::fromJson(linesFor(line)).object();
    }

    static HttpResponse posted(const QByteArray &body, const Headers &headers = {},
                               bool hasLeft = false)
    {
        Cancellations cancellations;
        return answerPost(
            {.headers = headers, .body = body, .hasLeft = [hasLeft] { return hasLeft; }}, offer(),
            cancellations, {});
    }

    static QByteArray stateless(const QString &method, QJsonObject params = {},
                                const QString &version = "2026-07-28")
    {
        params.insert("_meta",
                      QJsonObject{{"io.modelcontextprotocol/protocolVersion", version},
                                  {"io.modelcontextprotocol/clientCapabilities", QJsonObject()}});
        return rpcRequest(method, params);
    }

    static Headers mirroring(const QByteArray &method, const QByteArray &name = {},
                             const QByteArray &version = "2026-07-28")
    {
        return {{"mcp-protocol-version", version}, {"mcp-method", method}, {"mcp-name", name}};
    }

    static QByteArray cancel(int id)
    {
        return R"({"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":)"
               + QByteArray::number(id) + "}}\n";
    }

private slots:
    void agreesOnEachHandshakeRevision()
    {
        const auto agreed = [](const QString &asked) {
            return replyTo(rpcRequest("initialize",
                                      {{"protocolVersion", asked}}))["result"]["protocolVersion"];
        };
        for (const QString version : {"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"})
            QCOMPARE(agreed(version), version);
        QCOMPARE(agreed("2026-07-28"), "2025-11-25");
        QCOMPARE(agreed("1999-01-01"), "2025-11-25");
    }

    void decidesTheRevisionForEachRequest()
    {
        const QByteArrayList lines =
            linesFor(stateless("server/discover") + "\r\n\n" + rpcRequest("initialize") + '\n'
                     + stateless("tools/list") + '\n' + rpcRequest("tools/list"))
                .split('\n');
        const auto result = [&lines](int i) {
            return QJsonDocument::fromJson(lines.value(i))["result"];
        };
        QCOMPARE(lines.size(), 5);
        QCOMPARE(result(0)["supportedVersions"].toArray().size(), 5);
        QCOMPARE(result(0)["_meta"]["io.modelcontextprotocol/serverInfo"]["name"], "cairn");
        QCOMPARE(result(1)["serverInfo"]["name"], "cairn");
        QCOMPARE(result(2)["resultType"], "complete");
        QCOMPARE(result(2)["cacheScope"], "private");
        QVERIFY(result(3)["resultType"].isUndefined());
        QCOMPARE(result(2)["tools"], result(3)["tools"]);
    }

    void namesEachFault_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<Headers>("headers");
        QTest::addColumn<int>("code");
        QTest::addColumn<int>("status");
        const auto row = [](const char *name, const QByteArray &body, const Headers &headers,
                            int code, int status) {
            QTest::newRow(name) << body << headers << code << status;
        };
        const QByteArray list = stateless("tools/list");
        const QByteArray read = stateless("resources/read", {{"uri", "test://ação"}});
        row("bad JSON", "{", {}, -32700, 400);
        row("deep JSON", QByteArray(100'000, '['), {}, -32700, 400);
        row("no version", R"({"id":1,"method":"ping"})", {}, -32600, 400);
        row("null id", R"({"jsonrpc":"2.0","id":null,"method":"ping"})", {}, -32600, 400);
        row("empty batch", "[]", {}, -32600, 400);
        row("long batch", '[' + (rpcRequest("ping") + ',').repeated(100) + "1]", {}, -32600, 400);
        row("old: unknown method", rpcRequest("prompts/list"), {}, -32601, 200);
        row("old: unknown tool", toolRequest("other"), {}, -32602, 200);
        row("old: bad cursor", rpcRequest("tools/list", {{"cursor", "x"}}), {}, -32602, 200);
        row("old: unknown resource", rpcRequest("resources/read", {{"uri", "x:"}}), {}, -32002,
            200);
        row("old: unknown version", rpcRequest("ping"), {{"mcp-protocol-version", "1"}}, -32022,
            400);
        row("new: no _meta", rpcRequest("tools/list"), mirroring("tools/list"), -32602, 400);
        row("new: no headers", list, {}, -32020, 400);
        row("new: other method", list, mirroring("ping"), -32020, 400);
        row("new: other name", read, mirroring("resources/read", "x:"), -32020, 400);
        row("new: encoded name", read,
            mirroring("resources/read", "=?base64?" + QByteArray("test://ação").toBase64() + "?="),
            0, 200);
        row("new: unknown version", stateless("tools/list", {}, "2030-01-01"),
            mirroring("tools/list", {}, "2030-01-01"), -32022, 400);
        row("new: ping", stateless("ping"), mirroring("ping"), -32601, 404);
        row("new: initialize", stateless("initialize"), mirroring("initialize"), -32601, 404);
        row("new: unknown resource", stateless("resources/read", {{"uri", "x:"}}),
            mirroring("resources/read", "x:"), -32602, 200);
        row("notification", R"({"jsonrpc":"2.0","method":"notifications/initialized"})", {}, 0,
            202);
        row("reply too large",
            toolRequest("repeat", {{"text", QString(20, 'x')}, {"times", 1'000'000}}), {}, -32602,
            200);
    }

    void namesEachFault()
    {
        QFETCH(QByteArray, body);
        QFETCH(Headers, headers);
        const HttpResponse response = posted(body, headers);
        QTEST(QJsonDocument::fromJson(response.body)["error"]["code"].toInt(), "code");
        QTEST(response.status, "status");
    }

    void tellsTheModelWhatToCorrect()
    {
        const auto result = [](const QJsonObject &arguments) {
            return replyTo(toolRequest("repeat", arguments))["result"];
        };
        const QJsonValue good = result({{"text", "é\n"}, {"times", 2}});
        QCOMPARE(good["structuredContent"]["text"], "é\né\n");
        QCOMPARE(good["content"][0]["text"], R"({"text":"é\né\n"})");
        QCOMPARE(result({{"text", "a"}, {"times", QJsonValue()}})["structuredContent"]["text"],
                 "a");

        const QList<std::pair<QJsonObject, QString>> mistakes = {
            {{}, "\"text\" is required"},
            {{{"text", 1}}, "of type string"},
            {{{"text", "a"}, {"times", 1.5}}, "of type integer"},
            {{{"text", "a"}, {"times", 0}}, "at least 1"},
            {{{"txt", "a"}}, "the arguments are: text, times"},
            {{{"text", "fail"}}, "nothing there"}};
        for (const auto &[arguments, sentence] : mistakes) {
            const QJsonValue failed = result(arguments);
            QCOMPARE(failed["isError"], true);
            QVERIFY(failed["structuredContent"].isUndefined());
            QVERIFY2(failed["content"][0]["text"].toString().contains(sentence),
                     qPrintable(sentence));
        }
    }

    void answersABatch()
    {
        const QJsonDocument replies = QJsonDocument::fromJson(
            linesFor('[' + rpcRequest("ping", {}, 7) + R"(,{"jsonrpc":"2.0","method":"x"},3,)"
                     + toolRequest("repeat", {{"text", "a"}}, 8) + ']'));
        QCOMPARE(replies.array().size(), 3);
        QCOMPARE(replies[0]["id"], 7);
        QCOMPARE(replies[1]["error"]["code"], -32600);
        QCOMPARE(replies[2]["result"]["structuredContent"]["text"], "a");
    }

    void cancelsWithoutAReply()
    {
        QCOMPARE(replyTo(toolRequest("wait", {}, 5) + '\n' + cancel(99) + rpcRequest("ping", {}, 6)
                         + '\n' + cancel(5))["id"],
                 6);
        QVERIFY(posted(stateless("tools/call", {{"name", "wait"}}), mirroring("tools/call", "wait"),
                       true)
                    .body.contains("cancelled"));
    }

    void cancelsOnlyTheCallersOwnRequest()
    {
        Cancellations cancellations;
        const Cancellations::Flag mine = cancellations.watch("mine", 1);
        const Cancellations::Flag theirs = cancellations.watch("theirs", 1);
        cancellations.cancel("mine", 1);
        QVERIFY(*mine && !*theirs);
        const Cancellations::Flag twin = cancellations.watch("theirs", 1);
        cancellations.cancel("theirs", 1);
        QVERIFY(!*theirs && !*twin);
    }

    void turnsAwayARequestWhenTooManyWait()
    {
        QByteArray requests;
        QByteArray cancellations;
        for (int id = 1; id <= 257; ++id) {
            requests += toolRequest("wait", {}, id) + '\n';
            cancellations += cancel(id);
        }
        const QJsonValue refused = replyTo(requests + cancellations);
        QCOMPARE(refused["id"], 257);
        QVERIFY(refused["error"]["message"].toString().contains("too many"));
    }

    void goesOnAfterALineThatIsTooLong()
    {
        const QByteArrayList lines =
            linesFor(QByteArray(limits::mcpMessageBytes + 1, 'x') + '\n' + rpcRequest("ping"))
                .split('\n');
        QVERIFY(lines[0].contains("over the limit"));
        QCOMPARE(lines[1], R"({"id":1,"jsonrpc":"2.0","result":{}})");
    }
};

CAIRN_TEST(TestMcpProtocol);
#include "tst_mcpprotocol.moc"

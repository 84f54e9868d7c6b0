#include "support/fakekeys.h"
#include "support/modelserver.h"
#include "support/testing.h"

#include "engine/llm/llmlimits.h"

#include <QElapsedTimer>
#include <QJsonDocument>

using namespace cairn;
using namespace cairn::testing;
using namespace std::chrono_literals;

class TestModelClient : public QObject
{
    Q_OBJECT

    using Ending = llm::Reply::Ending;
    using Stream = ModelServer::Stream;

    static llm::Reply askIt(const QString &provider, llm::AskOptions options = {},
                            const Progress &progress = {}, const QString &question = "Why?")
    {
        const llm::Request request{.system = "Be brief.",
                                   .messages = {{.text = "Hi"},
                                                {llm::Message::Role::Assistant, "Hello"},
                                                {.text = question}},
                                   .maxOutputTokens = 99,
                                   .temperature = 0.5,
                                   .windowTokens = 4096};
        options.firstPause = 1ms;
        return llm::ask(*llm::targetNamed(provider + ":m-1"), {request, {}}, options, progress);
    }

    static void eachProvider()
    {
        QTest::addColumn<QString>("provider");
        for (const llm::Provider provider : llm::allProviders)
            QTest::newRow(qPrintable(nameOf(provider))) << nameOf(provider);
    }

private slots:
    void sendsEachVendorsShape_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<QByteArray>("path");
        QTest::addColumn<QByteArray>("keyHeader");
        QTest::addColumn<QByteArray>("body");
        const QByteArray turns =
            R"({"role":"user","content":"Hi"},{"role":"assistant","content":"Hello"},
               {"role":"user","content":"Why?"}],"model":"m-1","stream":true,)";
        const QByteArray chat = R"({"messages":[{"role":"system","content":"Be brief."},)" + turns;
        const auto row = [](const char *provider, const QByteArray &path, const QByteArray &header,
                            const QByteArray &body) {
            QTest::newRow(provider) << provider << path << header << body;
        };
        row("gemini", "/v1beta/models/m-1:streamGenerateContent?alt=sse", "x-goog-api-key",
            R"({"systemInstruction":{"parts":[{"text":"Be brief."}]},"contents":[
                {"role":"user","parts":[{"text":"Hi"}]},{"role":"model","parts":[{"text":"Hello"}]},
                {"role":"user","parts":[{"text":"Why?"}]}],
                "generationConfig":{"maxOutputTokens":99,"temperature":0.5}})");
        row("claude", "/v1/messages", "x-api-key",
            R"({"messages":[)" + turns + R"("system":"Be brief.","max_tokens":99})");
        row("openai", "/v1/chat/completions", "authorization",
            chat + R"("max_completion_tokens":99,"stream_options":{"include_usage":true}})");
        row("compatible", "/v1/chat/completions", "",
            chat + R"("max_tokens":99,"temperature":0.5})");
        row("ollama", "/api/chat", "",
            chat + R"("options":{"num_predict":99,"num_ctx":4096,"temperature":0.5}})");
    }
    void sendsEachVendorsShape()
    {
        QFETCH(QString, provider);
        QFETCH(QByteArray, keyHeader);
        QFETCH(QByteArray, body);
        ModelServer server;
        server.queue({.text = "A maré\nsobe 🌊 já"});
        QStringList pieces;
        const llm::Reply reply =
            askIt(provider, {.onText = [&](const QString &at) { pieces += at; }});
        QVERIFY2(reply.isComplete(), qPrintable(reply.problem));
        QCOMPARE(reply.text, "A maré\nsobe 🌊 já");
        QCOMPARE(pieces.join(QString()), reply.text);
        QCOMPARE(reply.inputTokens, 11);
        QCOMPARE(reply.outputTokens, 7);

        const ModelServer::Received request = server.received().at(0);
        QTEST(request.path, "path");
        QCOMPARE(request.body, QJsonDocument::fromJson(body).object());
        // Every vendor's key is in the environment, and only this one's may leave.
        for (const auto &[name, value] : request.headers.asKeyValueRange())
            QCOMPARE(value.contains("sk-") || value.contains("AIza"), name == keyHeader);
        QVERIFY(keyHeader.isEmpty()
                || request.headers[keyHeader].endsWith(
                    ModelServer::keyOf(*llm::providerNamed(provider))));
    }

    void namesEachFault_data() { eachProvider(); }
    void namesEachFault()
    {
        QFETCH(QString, provider);
        for (const Ending ending : {Ending::CutOff, Ending::Refused, Ending::BadKey, Ending::Quota,
                                    Ending::RateLimited, Ending::Unavailable, Ending::Rejected}) {
            if (ending == Ending::Refused && provider == u"ollama")
                continue; // its API has no such thing
            ModelServer server;
            server.respondWith(
                [ending](const auto &) { return ModelServer::Response{"Well", ending}; });
            const llm::Reply reply = askIt(provider);
            QCOMPARE(nameOf(reply.ending), nameOf(ending));
            QVERIFY(reply.problem.contains("m-1 at 127.0.0.1"));
            QVERIFY((ending <= Ending::Refused ? reply.text : reply.problem).contains("Well"));
            const bool mayPass = ending == Ending::RateLimited || ending == Ending::Unavailable;
            QCOMPARE(server.received().size(), mayPass ? 3 : 1);
        }
    }

    void keepsTheTextOfABrokenStream_data() { eachProvider(); }
    void keepsTheTextOfABrokenStream()
    {
        QFETCH(QString, provider);
        ModelServer server;
        for (const Stream stream : {Stream::Dropped, Stream::Faulty}) {
            server.queue({.text = "Half of it", .stream = stream});
            const llm::Reply reply = askIt(provider);
            QCOMPARE(nameOf(reply.ending), "cut_off");
            QCOMPARE(reply.text, "Half of it");
        }
        QCOMPARE(server.received().size(), 2);

        server.queue({.stream = Stream::Faulty});
        server.queue({.text = "Whole"});
        QCOMPARE(askIt(provider).text, "Whole");
    }

    void waitsAsLongAsItIsTold()
    {
        ModelServer server;
        server.queue({.ending = Ending::RateLimited, .retryAfter = "0.3"});
        server.queue({.text = "Now"});
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(askIt("claude").text, "Now");
        QVERIFY(clock.elapsed() >= 300);

        const QByteArray inAnHour = QLocale::c()
                                        .toString(QDateTime::currentDateTimeUtc().addSecs(3600),
                                                  "ddd, dd MMM yyyy HH:mm:ss 'GMT'")
                                        .toLatin1();
        server.queue({.ending = Ending::RateLimited, .retryAfter = inAnHour});
        const llm::Reply reply = askIt("openai");
        QCOMPARE(nameOf(reply.ending), "rate_limited");
        QVERIFY(reply.retryAfter > 50min && reply.retryAfter <= 60min);
        QCOMPARE(server.received().size(), 3);
    }

    void streamsAndStops()
    {
        ModelServer server;
        server.respondWith([](const auto &) {
            return ModelServer::Response{.text = "So far", .stream = Stream::Stalled};
        });
        QString seen;
        const llm::Reply cancelled =
            askIt("gemini", {.onText = [&](const QString &at) { seen += at; }},
                  {.isCancelled = [&] { return seen == u"So far"; }});
        QCOMPARE(nameOf(cancelled.ending), "cancelled");
        QCOMPARE(cancelled.text, "So far");
        QCOMPARE(nameOf(askIt("gemini", {.silence = 100ms}).ending), "timed_out");
        QCOMPARE(nameOf(askIt("gemini", {.deadline = 100ms}).ending), "timed_out");
    }

    void followsNoRedirect()
    {
        ModelServer elsewhere;
        ModelServer server;
        server.queue({.raw = "HTTP/1.1 307 Moved\r\nContent-Length: 0\r\nLocation: "
                             + elsewhere.address().toUtf8() + "/v1/messages\r\n\r\n"});
        QCOMPARE(nameOf(askIt("claude").ending), "rejected");
        QCOMPARE(server.received().size(), 1);
        QVERIFY(elsewhere.received().isEmpty());
    }

    void refusesWhatIsNoReply()
    {
        ModelServer server;
        const QByteArray head = "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n";
        server.queue({.raw = head + "<html>Sign in</html>"});
        QCOMPARE(nameOf(askIt("compatible").ending), "rejected");
        server.queue({.raw = head + QByteArray(limits::modelReplyBytes + 1, 'x')});
        QCOMPARE(nameOf(askIt("compatible").ending), "cut_off");
    }

    void keepsSecretsOutOfTheRequestAndTheMessage()
    {
        ModelServer server;
        const QString token = fakeKey("ghp_", 36);
        server.queue({.text = "Wrong key: a-made-up-key", .ending = Ending::BadKey});
        const llm::Reply reply = askIt("compatible", {.key = "a-made-up-key"}, {}, "Use " + token);
        QCOMPARE(server.received().at(0).text,
                 "Be brief.\n\nHi\n\nHello\n\nUse [masked: github-token]");
        QVERIFY(reply.problem.contains("Wrong key") && !reply.problem.contains("made-up"));
    }
};

CAIRN_TEST(TestModelClient);
#include "tst_modelclient.moc"

#include "wire.h"

#include "support/testing.h"

#include "engine/serve/http/listener.h"
#include "engine/serve/http/origin.h"

#include <QSemaphore>

#include <list>

using namespace cairn;
using namespace cairn::serve;
using namespace cairn::testing;
using namespace std::chrono_literals;

class TestListener : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 120'000;
    static constexpr qint64 bodyLimit = 100'000;

    QSemaphore m_entered;
    QSemaphore m_released;
    QSemaphore m_sawLeaving;
    QSemaphore m_answered;
    QList<LoggedRequest> m_log; ///< To be read once the listener has stopped.
    std::unique_ptr<Listener> m_listener;

    HttpResponse answer(const HttpRequest &request)
    {
        if (request.path == u"/hold") {
            m_entered.release();
            while (!m_released.tryAcquire(1, 5)) {
                if (request.hasLeft()) {
                    m_sawLeaving.release();
                    break;
                }
            }
        }
        if (request.path == u"/large")
            return {.body = QByteArray(30 * limits::MiB, 'x')};
        if (request.path == u"/stream") {
            return {.stream = [this](const SendChunk &send) {
                send("first");
                m_released.acquire();
                send("second");
            }};
        }
        if (request.path == u"/endless") {
            return {.stream = [this](const SendChunk &send) {
                while (send(QByteArray(1000, 'x'))) {
                }
                m_sawLeaving.release();
            }};
        }
        return HttpResponse::json({{"path", request.path},
                                   {"q", request.parameter("q")},
                                   {"body", QString::fromUtf8(request.body)},
                                   {"peer", request.peer}});
    }

    QUrl listen(const HttpLimits &limits = {}, const TlsFiles &tls = {})
    {
        const auto admit = [this](const Listener &, const HttpRequest &head) -> Admission {
            if (head.path == u"/refused")
                return {HttpResponse::refusal(401, "no key")};
            return {HttpEndpoint{[this](const HttpRequest &request) { return answer(request); },
                                 bodyLimit},
                    "tester"};
        };
        const auto log = [this](const LoggedRequest &request) {
            m_log += request;
            m_answered.release();
        };
        m_listener =
            *Listener::start({"127.0.0.1", 0, tls.certificate, tls.key, limits, admit, log});
        return {QString(tls.key.isEmpty() ? "http" : "https")
                + "://127.0.0.1:" + QString::number(m_listener->port())};
    }

private slots:
    void cleanup()
    {
        m_listener.reset();
        m_log.clear();
        for (QSemaphore *semaphore : {&m_entered, &m_released, &m_sawLeaving, &m_answered})
            semaphore->acquire(semaphore->available());
    }

    void answersAndLogsOnOneConnection()
    {
        Wire wire(listen());
        const QJsonObject first = wire.get("/a%20b?q=s%C3%A3o+jo%2Bo%26&token=x").json();
        QCOMPARE(first["path"], "/a b");
        QCOMPARE(first["q"], "são jo+o&");
        QCOMPARE(first["peer"], "127.0.0.1");
        const QByteArray body(bodyLimit, 'b');
        QCOMPARE(wire.post("/b", body).json()["body"].toString().toUtf8(), body);

        wire.send(
            "POST /c HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n1\r\nc\r\n0\r\n\r\n"
            "GET /d HTTP/1.1\r\n\r\n");
        QCOMPARE(wire.receive().json()["body"], "abc");
        QCOMPARE(wire.receive().json()["path"], "/d");

        m_listener.reset();
        QCOMPARE(m_log.size(), 4);
        QCOMPARE(m_log[0].path, "/a b");
        QCOMPARE(m_log[0].caller, "tester");
        QCOMPARE(m_log[1].method, "POST");
        QCOMPARE(m_log[1].status, 200);
        QVERIFY(m_log[1].bytes > bodyLimit);
    }

    void asksForTheBodyOnlyIfItWillBeTaken()
    {
        const QUrl url = listen();
        const Wire::Headers expecting = {{"Expect", "100-continue"}, {"Content-Length", "2"}};
        Wire welcome(url);
        welcome.sendRequest("POST", "/a", {}, expecting);
        QCOMPARE(welcome.receive().status, 100);
        welcome.send("hi");
        QCOMPARE(welcome.receive().json()["body"], "hi");

        Wire refused(url);
        refused.sendRequest("POST", "/refused", {}, expecting);
        QCOMPARE(refused.receive().status, 401);
        QVERIFY(refused.waitUntilClosed());
    }

    void refusesWhatIsPastALimitOrMalformed_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const QByteArray post = "POST /a HTTP/1.1\r\n";
        const QByteArray chunked = post + "Transfer-Encoding: chunked\r\n\r\n";
        const QByteArray large(bodyLimit + 1, 'x');
        QTest::newRow("announced body") << post + "Content-Length: 100001\r\n\r\n" << 413;
        QTest::newRow("body sent anyway")
            << post + "Content-Length: 1000010\r\n\r\n" + large.repeated(10) << 413;
        QTest::newRow("chunks") << chunked + ("3e8\r\n" + large.left(1000) + "\r\n").repeated(101)
                                << 413;
        QTest::newRow("one long header") << post + "A: " + large << 431;
        QTest::newRow("many headers") << post + QByteArray("A: b\r\n").repeated(6000) + "\r\n"
                                      << 431;
        QTest::newRow("endless chunk size") << chunked + "1;" + large << 431;
        QTest::newRow("not HTTP") << QByteArray("hello there\r\n\r\n") << 400;
        QTest::newRow("two lengths")
            << post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\nab" << 400;
        QTest::newRow("unknown encoding") << post + "Transfer-Encoding: gzip\r\n\r\n" << 400;
    }

    void refusesWhatIsPastALimitOrMalformed()
    {
        QFETCH(QByteArray, request);
        QFETCH(int, status);
        const QUrl url = listen();
        Wire wire(url);
        wire.send(request);
        const WireReply reply = wire.receive();
        QCOMPARE(reply.status, status);
        QVERIFY(!reply.json()["detail"].toString().isEmpty());
        QVERIFY(wire.waitUntilClosed());
        QCOMPARE(Wire(url).get("/next").status, 200);
    }

    void givesUpOnClientsThatStall()
    {
        const QUrl url = listen({.headTime = 2s, .idleTime = 50ms, .bodyTime = 50ms});
        Wire head(url);
        head.send("GET /a HTTP/1.1\r\nHo");
        Wire body(url);
        body.send("POST /a HTTP/1.1\r\nContent-Length: 5\r\n\r\nab");
        Wire silent(url);
        QCOMPARE(head.receive().status, 408);
        QCOMPARE(body.receive().status, 408);
        QVERIFY(silent.waitUntilClosed());
    }

    void closesAConnectionThatIdles()
    {
        Wire idle(listen({.headTime = 1h, .idleTime = 50ms, .bodyTime = 1h}));
        QCOMPARE(idle.get("/a").status, 200);
        QVERIFY(idle.waitUntilClosed());
    }

    void givesALargeBodyMoreTime()
    {
        const QUrl url = listen({.bodyTime = 50ms});
        Wire large(url);
        large.sendRequest("GET", "/large");
        QVERIFY(m_answered.tryAcquire(1, patienceMs));
        // Once this one is given up on, the time that every body gets has passed.
        Wire stalled(url);
        stalled.send("POST /a HTTP/1.1\r\nContent-Length: 5\r\n\r\nab");
        QCOMPARE(stalled.receive().status, 408);
        QCOMPARE(large.receive().body.size(), 30 * limits::MiB);
    }

    void holdsTwoHundredConnections()
    {
        const QUrl url = listen();
        std::list<Wire> held;
        for (int i = 0; i < 200; ++i)
            held.emplace_back(url).sendRequest("GET", "/hold");
        QVERIFY(m_entered.tryAcquire(200, patienceMs));
        QCOMPARE(Wire(url).get("/a").status, 503);
        m_released.release(200);
        for (Wire &wire : held)
            QCOMPARE(wire.receive().status, 200);
    }

    void slowClientsStallNoOne()
    {
        const QUrl url = listen({.connections = 4, .headTime = 1h, .bodyTime = 1h});
        Wire held(url);
        held.sendRequest("GET", "/hold");
        QVERIFY(m_entered.tryAcquire(1, patienceMs));
        Wire neverReads(url);
        neverReads.sendRequest("GET", "/large");
        QVERIFY(m_answered.tryAcquire(1, patienceMs));
        std::list<Wire> stalled;
        for (int i = 0; i < 20; ++i)
            stalled.emplace_back(url).send("GET /a HT");

        QCOMPARE(Wire(url).get("/quick").status, 200);
        m_released.release();
        QCOMPARE(held.receive().status, 200);
        QCOMPARE(neverReads.receive().body.size(), 30 * limits::MiB);
    }

    void saysSoWhenEveryConnectionIsBusy()
    {
        const QUrl url = listen({.connections = 1});
        Wire held(url);
        held.sendRequest("GET", "/hold");
        QVERIFY(m_entered.tryAcquire(1, patienceMs));
        QCOMPARE(Wire(url).get("/a").status, 503);
        m_released.release();
        QCOMPARE(held.receive().status, 200);
        QTRY_COMPARE(Wire(url).get("/a").status, 200);
    }

    void streamsAndNoticesAClientLeave_data()
    {
        QTest::addColumn<bool>("isSecure");
        QTest::newRow("plain") << false;
        QTest::newRow("TLS") << true;
    }

    void streamsAndNoticesAClientLeave()
    {
        QFETCH(bool, isSecure);
        const QTemporaryDir folder;
        const TlsFiles tls = isSecure ? makeCertificate(folder.path()) : TlsFiles();
        const QUrl url = listen({}, tls);
        QCOMPARE(m_listener->isCertifiedFor("store.test"), isSecure);
        QVERIFY(!m_listener->isCertifiedFor("other.test"));

        Wire wire(url, tls.certificate);
        QCOMPARE(wire.get("/stream").headers["transfer-encoding"], "chunked");
        const QByteArray first = wire.readChunk();
        m_released.release();
        QCOMPARE(first, "first");
        QCOMPARE(wire.readChunk(), "second");
        QCOMPARE(wire.readChunk(), "");
        QCOMPARE(wire.get("/again").status, 200);

        QCOMPARE(Wire(url, tls.certificate).get("/endless").status, 200);
        QVERIFY(m_sawLeaving.tryAcquire(1, patienceMs));
        {
            Wire leaving(url, tls.certificate);
            leaving.sendRequest("GET", "/hold");
            QVERIFY(m_entered.tryAcquire(1, patienceMs));
        }
        QVERIFY(m_sawLeaving.tryAcquire(1, patienceMs));
    }

    void stopsWithRequestsUnderWayAndFreesItsPort()
    {
        const QUrl url = listen();
        const ListenerOptions same{"127.0.0.1", m_listener->port()};
        QVERIFY_ERROR(Listener::start(same), ErrorCode::Busy);
        Wire held(url);
        held.sendRequest("GET", "/hold");
        QVERIFY(m_entered.tryAcquire(1, patienceMs));
        Wire streaming(url);
        QCOMPARE(streaming.get("/endless").status, 200);

        m_listener.reset();
        QCOMPARE(m_sawLeaving.available(), 2);
        QVERIFY_OK(Listener::start(same));
    }

    void namesAnUnusableCertificateOrKey()
    {
        const QTemporaryDir folder;
        const TlsFiles one = makeCertificate(folder.filePath("one"));
        const TlsFiles other = makeCertificate(folder.filePath("other"));
        QVERIFY_ERROR(Listener::start({"127.0.0.1", 0, one.certificate, other.key}),
                      ErrorCode::Invalid);
        QVERIFY_ERROR(Listener::start({"127.0.0.1", 0, one.key, one.key}), ErrorCode::Invalid);
    }

    void keepsOtherSitesOut_data()
    {
        QTest::addColumn<QByteArray>("host");
        QTest::addColumn<QByteArray>("origin");
        QTest::addColumn<bool>("passes");
        const auto row = [](const char *host, const char *origin, bool passes) {
            QTest::addRow("%s from %s", host, origin)
                << QByteArray(host) << QByteArray(origin) << passes;
        };
        row("127.0.0.1:8765", "", true);
        row("LOCALHOST:8765", "http://127.0.0.1:8765", true);
        row("[::1]:8765", "http://[::1]:8765", true);
        row("store.test", "https://store.test", true);
        row("store.test:9000", "", true);
        row("", "", false);
        row("localhost", "", false);
        row("localhost:9000", "", false);
        row("other.test:8765", "", false);
        row("localhost.other.test:8765", "", false);
        row("127.0.0.1.other.test:8765", "", false);
        row("other.test@localhost:8765", "", false);
        row("localhost:8765, other.test", "", false);
        row("localhost:8765", "http://other.test:8765", false);
        row("localhost:8765", "http://localhost:3000", false);
        row("localhost:8765", "null", false);
        row("store.test", "https://store.test:9000", false);
    }

    void keepsOtherSitesOut()
    {
        QFETCH(QByteArray, host);
        QFETCH(QByteArray, origin);
        QFETCH(bool, passes);
        HttpRequest request{.headers = {{"host", host}}};
        if (!origin.isEmpty())
            request.headers.insert("origin", origin);
        const auto refusal = refuseForeign(
            request, 8765, false, [](const QString &name) { return name == u"store.test"; });
        QCOMPARE(refusal ? refusal->status : 0, passes ? 0 : 403);
    }
};

CAIRN_TEST(TestListener);
#include "tst_listener.moc"

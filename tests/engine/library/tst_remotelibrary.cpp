#include "samplelibrary.h"

#include "engine/library/remotelibrary.h"
#include "engine/library/rest.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

using namespace cairn;
using namespace cairn::library;
using namespace cairn::testing;

/// Gives every request on loopback the same answer, or none if that is empty.
struct CannedStore
{
    QTcpServer server;
    QByteArray answer;
    QByteArray heard;

    CannedStore()
    {
        server.listen(QHostAddress::LocalHost);
        QObject::connect(&server, &QTcpServer::newConnection, [this] {
            QTcpSocket *socket = server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
                heard += socket->readAll();
                if (!answer.isEmpty() && heard.endsWith("\r\n\r\n")) {
                    socket->write(answer);
                    socket->disconnectFromHost();
                }
            });
        });
    }

    Endpoint endpoint() const
    {
        return {QUrl("http://127.0.0.1:" + QString::number(server.serverPort())), "the-key"};
    }

    void replyWith(int status, const QByteArray &body, const QByteArray &headers = {})
    {
        answer = "HTTP/1.1 " + QByteArray::number(status) + " X\r\nConnection: close\r\n" + headers
                 + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    /// Runs a blocking call while this thread serves.
    template <typename Work>
    static auto during(const Work &work)
    {
        auto result = std::async(std::launch::async, work);
        while (result.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready)
            QCoreApplication::processEvents();
        return result.get();
    }
};

class TestRemoteLibrary : public QObject
{
    Q_OBJECT

private slots:
    void sendsArgumentsAndKeyAndKeepsTheTextExact()
    {
        CannedStore canned;
        canned.replyWith(200, "{\"text\":\"\xef\xbb\xbfx\",\"content_hash\":\"h\",\"revision\":7}");
        const RemoteLibrary remote(canned.endpoint());
        const Result<Document> file =
            CannedStore::during([&] { return remote.read("d/a+b &é%41", {.revision = 7}); });
        QCOMPARE(textIn(file).toUtf8(), "\xef\xbb\xbfx");
        QCOMPARE(file->revision, 7);
        QCOMPARE(
            canned.heard.split('\r').first(),
            "GET /api/ctxfs/read?max_bytes=5000000&path=d%2Fa%2Bb%20%26%C3%A9%2541&revision=7 HTTP/1.1");
        QVERIFY(canned.heard.contains("Bearer the-key\r\n"));
    }

    void tellsFailuresApart()
    {
        CannedStore canned;
        const RemoteLibrary remote(canned.endpoint());
        const auto listing = [&remote] {
            return CannedStore::during([&remote] { return remote.ls(""); });
        };
        for (const ErrorCode code : {ErrorCode::Invalid, ErrorCode::Unsafe, ErrorCode::NotFound,
                                     ErrorCode::Conflict, ErrorCode::TooLarge, ErrorCode::Busy}) {
            canned.replyWith(rest::statusOf({code, {}}), "{\"detail\":\"why\"}");
            QVERIFY_ERROR(listing(), code);
        }
        canned.replyWith(401, "{\"detail\":\"expired\"}", "WWW-Authenticate: Bearer\r\n");
        QCOMPARE(pathsIn(listing()), QStringList{"expired"});
        canned.replyWith(200, "<html>");
        QVERIFY_ERROR(listing(), ErrorCode::Unsupported);
        canned.replyWith(200, "{\"items\":[]}");
        QVERIFY_OK(listing());
        canned.answer.chop(3);
        QVERIFY_ERROR(listing(), ErrorCode::Busy);
    }

    void followsNoRedirect()
    {
        CannedStore canned;
        CannedStore other;
        other.replyWith(200, "{\"ok\":true}");
        canned.replyWith(307, "", "Location: " + other.endpoint().url.toEncoded() + "/health\r\n");
        QVERIFY_ERROR(
            CannedStore::during([&] { return RemoteLibrary(canned.endpoint()).health(); }),
            ErrorCode::Unsafe);
        QCOMPARE(other.heard, QByteArray());
    }

    void reportsAnOutageAsOne()
    {
        CannedStore silent;
        const RemoteLibrary remote(silent.endpoint(), std::chrono::milliseconds(100));
        QVERIFY_ERROR(CannedStore::during([&] { return remote.ls(""); }), ErrorCode::Busy);
        const Reading cancelled{.progress = {.isCancelled = [] { return true; }}};
        QVERIFY_ERROR(RemoteLibrary(silent.endpoint()).ls("", cancelled), ErrorCode::Cancelled);
        silent.server.close();
        QVERIFY_ERROR(remote.submit({.prefix = "d"}), ErrorCode::Busy);
    }

    void takesOnlyAddressesThatKeepTheKeySafe()
    {
        for (const char *good : {"https://store.example", "http://localhost:1", "http://[::1]:1"})
            QCOMPARE(Endpoint::parseUrl(QString(good) + "/ ").valueOr({}).toString(), good);
        QVERIFY_ERROR(Endpoint::parseUrl("http://store.example"), ErrorCode::Unsafe);
        for (const char *bad : {"store.example", "ftp://store.example", "https://u:p@store.example",
                                "https://store.example?k=1"})
            QVERIFY_ERROR(Endpoint::parseUrl(bad), ErrorCode::Invalid);
    }

    void keepsEachKeyForItsOwnAddress()
    {
        const QTemporaryDir root;
        const QUrl url("https://one.example");
        QVERIFY(findEndpoint(root.path())->isLocal());
        QVERIFY_OK(saveEndpoint(root.path(), {.url = url, .caFile = "ca.pem"}));
        QVERIFY_OK(saveToken(url, "first"));
        QCOMPARE(findEndpoint(root.path())->token, "first");
        QCOMPARE(findEndpoint(root.path())->caFile, QDir::current().filePath("ca.pem"));
        QCOMPARE(findEndpoint(root.path(), "https://two.example")->token, "");
        QCOMPARE(findEndpoint(root.path(), "https://two.example")->caFile, "");
        QVERIFY(findEndpoint(root.path(), "local")->isLocal());
        QVERIFY_OK(forgetToken(url));
        QCOMPARE(findEndpoint(root.path())->token, "");
    }
};

CAIRN_TEST(TestRemoteLibrary);
#include "tst_remotelibrary.moc"

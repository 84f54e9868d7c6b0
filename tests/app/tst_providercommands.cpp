#include "support/modelserver.h"
#include "support/program.h"
#include "support/testing.h"

using namespace cairn;
using namespace cairn::testing;

class TestProviderCommands : public QObject
{
    Q_OBJECT

private slots:
    void setsUpAServerAndAsksIt()
    {
#ifdef Q_OS_WIN
        QSKIP("the stand-in keychain is a shell script");
#endif
        ModelServer server;
        const QTemporaryDir home;
        Program cairn{.folder = home.path(),
                      .environment = {{"HOME", home.path()}, {"CAIRN_COMPATIBLE_BASE_URL", ""}}};
        const auto compatible = [&cairn] {
            return cairn({"providers", "--json"}).json()["providers"][3];
        };
        QCOMPARE(compatible()["ready"].toBool(true), false);

        QCOMPARE(cairn({"providers", "set", "compatible", "--address", server.address() + "/v1/",
                        "--model", "mine"})
                     .exitCode,
                 0);
        cairn.input = "a-made-up-key\r\n";
        QCOMPARE(cairn({"providers", "key", "compatible"}).exitCode, 0);
        QCOMPARE(compatible()["key"].toString(), "keychain");
        for (const QByteArray &file : filesUnder(home.path()))
            QVERIFY(!file.contains("a-made-up-key"));
        QVERIFY(server.received().isEmpty());

        server.queue({.text = "ready\x1b[2J"});
        const Finished answered = cairn({"providers", "test", "mine"});
        QVERIFY(answered.out.contains("answered: ready") && !answered.out.contains('\x1b'));
        QCOMPARE(server.received().at(0).path, "/v1/chat/completions");
        QCOMPARE(server.received().at(0).headers["authorization"], "Bearer a-made-up-key");

        QCOMPARE(cairn({"providers", "key", "compatible", "--remove"}).exitCode, 0);
        server.queue({.ending = ModelServer::Ending::BadKey});
        const Finished refused = cairn({"providers", "test", "compatible", "--json"});
        QCOMPARE(refused.exitCode, 1);
        QCOMPARE(refused.json()["ending"].toString(), "bad_key");
        QVERIFY(!server.received().at(1).headers.contains("authorization"));
    }
};

CAIRN_TEST(TestProviderCommands);
#include "tst_providercommands.moc"

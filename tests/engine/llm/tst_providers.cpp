#include "support/modelserver.h"
#include "support/testing.h"

#include "engine/base/userfolders.h"

using namespace cairn;
using namespace cairn::testing;

class TestProviders : public QObject
{
    Q_OBJECT

    using Provider = llm::Provider;

private slots:
    void cleanup()
    {
        QFile::remove(userfolders::settingsFile());
        qunsetenv("PACTX_API_KEY");
    }

    void tellsTheProviderFromTheName_data()
    {
        QTest::addColumn<QString>("meant");
        for (const auto &[name, meant] : QList<std::pair<const char *, const char *>>{
                 {"Claude", "claude claude-haiku-4-5"},
                 {"anthropic:claude-x", "claude claude-x"},
                 {"gemini-2.5-pro", "gemini gemini-2.5-pro"},
                 {"o3-mini", "openai o3-mini"},
                 {"qwen2.5-coder:7b", "ollama qwen2.5-coder:7b"},
                 {"ollama/gpt-oss:20b", "ollama gpt-oss:20b"},
                 {"compatible:acme/big", "compatible acme/big"},
                 {"gpt-oss:20b", "ambiguous"},
                 {"mistral", "ambiguous"},
                 {"compatible", "invalid"},
                 {"gemini:../files", "invalid"},
                 {"gemini:a?key=b", "invalid"}})
            QTest::newRow(name) << meant;
    }
    void tellsTheProviderFromTheName()
    {
        const ModelServer server;
        const Result<llm::Target> target = llm::targetNamed(QTest::currentDataTag());
        QTEST(target ? nameOf(target->provider) + ' ' + target->model
                     : QString(nameOf(target.error().code)),
              "meant");
    }

    void takesModelsAndAddressesFromTheSettings()
    {
        const ModelServer server;
        qunsetenv("OLLAMA_HOST");
        QVERIFY_OK(setModel(Provider::Ollama, " gpt-mine "));
        QVERIFY_OK(setAddress(Provider::Ollama, QUrl(server.address()).authority() + '/'));
        QVERIFY(*llm::targetNamed("gpt-mine")
                == llm::Target({Provider::Ollama, "gpt-mine", server.address()}));

        QVERIFY_ERROR(setAddress(Provider::Claude, server.address()), ErrorCode::Invalid);
        QVERIFY_ERROR(setAddress(Provider::Compatible, server.address() + "?key=1"),
                      ErrorCode::Invalid);
        QVERIFY_ERROR(setModel(Provider::Claude, "two words"), ErrorCode::Invalid);
    }

    void givesAKeyOnlyToItsOwnVendor()
    {
        const ModelServer server;
        const llm::Target claude = configuredTarget(Provider::Claude);
        qunsetenv("ANTHROPIC_API_KEY");
        qputenv("PACTX_API_KEY", ModelServer::keyOf(Provider::Gemini));
        QCOMPARE(nameOf(llm::ask(claude, {}).ending), "bad_key");
        QVERIFY_ERROR(keyFor(claude, ModelServer::keyOf(Provider::OpenAi)), ErrorCode::Unsafe);
        QVERIFY_ERROR(keyFor(claude, "one\r\nHost: two"), ErrorCode::Invalid);
        QCOMPARE(*keyFor(configuredTarget(Provider::Ollama)), QByteArray());
        QVERIFY(server.received().isEmpty());

        qputenv("PACTX_API_KEY", ModelServer::keyOf(Provider::Claude));
        QCOMPARE(*keyFor(claude), ModelServer::keyOf(Provider::Claude));
        // keyFor() opens no connection.
        QVERIFY_ERROR(llm::keyFor({Provider::Compatible, "m", QUrl("http://models.invalid")}, "k"),
                      ErrorCode::Unsafe);
    }

    void keepsAKeyInTheKeychainForOneAddress()
    {
#ifdef Q_OS_WIN
        QSKIP("the stand-in keychain is a shell script");
#endif
        const ModelServer other;
        const ModelServer server;
        const llm::Target target = *llm::targetNamed("compatible:m");
        QVERIFY_OK(storeKey(target, " a-made-up-key\n"));
        QCOMPARE(*keyFor(target), "a-made-up-key");
        QVERIFY(!contentsOf(userfolders::settingsFile()).contains("made-up"));
        QCOMPARE(*llm::keyFor({Provider::Compatible, "m", other.address()}), QByteArray());

        QVERIFY_OK(forgetKey(Provider::Compatible));
        QVERIFY(filesUnder(server.keychainFolder()).isEmpty());
        QVERIFY(keySourceOf(target) == llm::KeySource::None);

        qputenv("CAIRN_KEYCHAIN_PROGRAM", QFile::encodeName(server.keychainFolder() + "/none"));
        QVERIFY_ERROR(storeKey(target, "a-made-up-key"), ErrorCode::Io);
        QVERIFY(keySourceOf(target) == llm::KeySource::None);
    }
};

CAIRN_TEST(TestProviders);
#include "tst_providers.moc"

#include "madeupchat.h"
#include "scratchmemory.h"

#include "engine/memory/health/health.h"

namespace cairn::testing {

class TestHealth : public QObject
{
    Q_OBJECT

    using Health = memory::Health;
    using ModelWindows = memory::ModelWindows;

private slots:
    void cleanup() { QFile::remove(ModelWindows::userFile()); }

    void gradesAsPactxDoes_data()
    {
        QTest::addColumn<int>("used");
        QTest::addColumn<QString>("verdict");
        // 200,000 less 8,192 leaves 191,808.
        QTest::newRow("empty") << 0 << "SAFE CONTINUE 100";
        QTest::newRow("under half") << 95'903 << "SAFE CONTINUE 50";
        QTest::newRow("half") << 95'904 << "WATCH WATCH 50";
        QTest::newRow("70") << 134'266 << "CAUTION CHECKPOINT 30";
        QTest::newRow("85") << 163'037 << "WARNING HANDOFF 15";
        QTest::newRow("95") << 182'218 << "CRITICAL CRITICAL_RESET 5";
        QTest::newRow("over") << 900'000 << "CRITICAL CRITICAL_RESET 0";
    }
    void gradesAsPactxDoes()
    {
        QFETCH(int, used);
        const QJsonObject json = memory::healthAt(used, "Claude-3-7-Sonnet", {}).toJson();
        QTEST(json["health"]["grade"].toString() + ' ' + json["recommendation"]["action"].toString()
                  + ' ' + QString::number(json["health"]["score"].toInt()),
              "verdict");
        QCOMPARE(json["consumption"]["remainingTokens"].toInt(), qMax(0, 191'808 - used));
        QCOMPARE(json["health"]["confidence"].toString(), "estimated");
    }

    void findsWindowsByFamily()
    {
        const ModelWindows windows;
        QCOMPARE(windows.find("claude-sonnet-4-5-20250929"), 200'000);
        QCOMPARE(windows.find("anthropic/claude-opus-4-6"), 1'000'000);
        QCOMPARE(windows.find("llama-3.1-405b"), 128'000);
        QVERIFY(!windows.find("o1ympus"));
        QVERIFY(memory::healthAt(1, "mine", windows).window == Health::Window::Assumed);
    }

    void takesTheUsersWindows()
    {
        plant(ModelWindows::userFile(), "\xEF\xBB\xBF{\"windows\":\r\n{\"Mine\": 4096}}\r\n");
        QVERIFY_OK(ModelWindows::set("gpt-4o", 64'000));
        QCOMPARE(ModelWindows::load()->find("mine:7b"), 4096);
        QCOMPARE(ModelWindows::load()->find("gpt-4o-mini"), 64'000);
        QCOMPARE(memory::healthAt(1536, "mine", *ModelWindows::load()).saturation(), 50.0);
        QVERIFY_OK(ModelWindows::set("gpt-4o", std::nullopt));
        QCOMPARE(ModelWindows::load()->find("gpt-4o"), 128'000);

        QVERIFY_ERROR(ModelWindows::set("mine", 3), ErrorCode::Invalid);
        const QByteArray faulty = R"({"windows": {"mine": "large"}})";
        plant(ModelWindows::userFile(), faulty);
        QVERIFY_ERROR(ModelWindows::load(), ErrorCode::Invalid);
        QVERIFY_ERROR(ModelWindows::set("other", 9000), ErrorCode::Invalid);
        QCOMPARE(contentsOf(ModelWindows::userFile()), faulty);
    }

    void measuresTheLastRequestOfTheRunItself()
    {
        MadeUpChat chat;
        chat.user("Hello");
        chat.request("gpt-4o", {.input = 90'000});
        chat.request("gpt-4o", {.input = 100, .cacheRead = 20'000, .cacheWrite = 30, .output = 4});
        chat.request("o3", {.input = 7}).standing.thread = 1;
        const Health health = *healthOf(chat.open(), ModelWindows());
        QCOMPARE(health.usedTokens, 20'134);
        QCOMPARE(health.maxTokens, 128'000);
        QCOMPARE(health.toJson()["health"].toObject()["confidence"].toString(), "measured");

        chat.request("gpt-4o", {.input = 300'000});
        QVERIFY(healthOf(chat.open(), ModelWindows())->window == Health::Window::Inferred);
    }

    void countsTextSinceTheLastCompaction()
    {
        MadeUpChat chat;
        chat.user(QString(" tide").repeated(5000));
        const Health whole = *healthOf(chat.open(), ModelWindows());
        QVERIFY(whole.basis == Health::Basis::Text);
        QVERIFY(qAbs(whole.usedTokens - 5000) < 10);

        chat.request("gpt-4o", {.input = 5000});
        chat.step(steptype::compaction, QString(" tide").repeated(100));
        QVERIFY(qAbs(healthOf(chat.open(), ModelWindows())->usedTokens - 100) < 10);
    }

    void labelsAGuessFromTheClock()
    {
        const ScratchMemory project;
        QVERIFY(!currentSession(project.folder()));
        project.write(
            ".pactx/sessions/current.json",
            R"({"sessionStartedAt": "2026-01-01T10:00:00.000Z", "packTokenEstimate": 500})");
        const Health health =
            healthOf(currentSession(project.folder()).value(), ModelWindows(), "gemini-2.5-pro",
                     QDateTime::fromString("2026-01-01T10:30:00Z", Qt::ISODate));
        QCOMPARE(health.usedTokens, 8500);
        QCOMPARE(health.maxTokens, 1'000'000);
        QVERIFY(health.basis == Health::Basis::Clock);
    }
};

CAIRN_TEST(TestHealth);

} // namespace cairn::testing

#include "tst_health.moc"

#include "support/fakekeys.h"
#include "support/testing.h"

#include "engine/base/secrets.h"

using namespace cairn;
using testing::fakeKey;

class TestSecrets : public QObject
{
    Q_OBJECT

    static QByteArray masked(const QByteArray &text)
    {
        return secrets::mask(text, secrets::scan(text));
    }

    static QByteArray pemLine(const char *edge)
    {
        return "-----" + QByteArray(edge) + " RSA PRIVATE" + " KEY-----";
    }

private slots:
    void masksKnownShapes_data()
    {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("kind");
        const auto row = [](const char *kind, const QByteArray &key) {
            QTest::addRow("%s", key.left(12).constData()) << key << QByteArray(kind);
        };
        row("anthropic-key", fakeKey("sk-ant-api03-", 95));
        row("openai-key", fakeKey("sk-proj-", 156));
        row("openai-key", fakeKey("sk-", 48));
        row("google-key", fakeKey("AIza", 35));
        row("aws-key", fakeKey("AKIA", 16).toUpper());
        row("github-token", fakeKey("ghp_", 36));
        row("github-token", fakeKey("github_pat_", 22) + fakeKey("_", 59));
        row("gitlab-token", fakeKey("glpat-", 20));
        row("slack-token", fakeKey("xoxb-2041-7730-", 24));
        row("stripe-key", fakeKey("sk_live_", 24));
        row("sendgrid-key", fakeKey("SG.", 22) + fakeKey(".", 43));
        row("web-token", fakeKey("eyJ", 30) + fakeKey(".eyJ", 80) + fakeKey(".", 43));
    }

    void masksKnownShapes()
    {
        QFETCH(QByteArray, key);
        QFETCH(QByteArray, kind);
        for (QByteArray around : {"@", "use @.", "TOKEN=@\r\n", R"({"text":"key:\n@\n"})", "é`@`",
                                  "?q=a%20@&b", "https://me:@", "Authorization: Bearer @"}) {
            const QByteArray text = QByteArray(around).replace('@', key);
            QCOMPARE(masked(text), around.replace('@', "[masked: " + kind + ']'));
        }
        const secrets::Finding finding = secrets::scan("one\ntwo\n" + key).value(0);
        QCOMPARE(finding.line, 3);
        QVERIFY(!finding.hint.contains(key.right(4)));
    }

    void masksPrivateKeys_data()
    {
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::newRow("LF") << QByteArray("\n");
        QTest::newRow("CRLF, indented") << QByteArray("\r\n      ");
        QTest::newRow("in JSON") << QByteArray("\\r\\n");
        QTest::newRow("in source") << QByteArray("\\n\" +\n  \"");
    }

    void masksPrivateKeys()
    {
        QFETCH(QByteArray, lineEnd);
        const QByteArray head = pemLine("BEGIN") + lineEnd;
        const QByteArray body = fakeKey("", 64) + lineEnd + fakeKey("", 64, 2);
        const QByteArray foot = lineEnd + pemLine("END");
        QCOMPARE(masked(head + body + lineEnd + "Zm8=" + foot),
                 head + "[masked: private-key]" + foot);
        QCOMPARE(masked(head + body + "\nand so on"), head + "[masked: private-key]\nand so on");
    }

    void masksPasswordsThatTheirPlaceGivesAway()
    {
        QCOMPARE(masked(fakeKey("postgres://app:", 14) + "@db/x"),
                 "postgres://app:[masked: url-password]@db/x");
        QCOMPARE(masked(fakeKey("mysql://app:", 9) + fakeKey("@#", 5, 2) + "@db/x"),
                 "mysql://app:[masked: url-password]@db/x");
        QCOMPARE(masked(fakeKey("AWS Secret Access Key: ", 40)),
                 "AWS Secret Access Key: [masked: aws-key]");
        QCOMPARE(masked(fakeKey("redis://:", 14) + "@db"), "redis://:[masked: url-password]@db");
        QCOMPARE(masked(fakeKey("https://x:ghs_", 36) + "@host"),
                 "https://x:[masked: github-token]@host");
        QCOMPARE(masked(fakeKey("AWS_SECRET_ACCESS_KEY = ", 40)),
                 "AWS_SECRET_ACCESS_KEY = [masked: aws-key]");
    }

    void onlyWarnsOfGuesses()
    {
        for (const char *name : {"db_password: ", "\"clientSecret\": \"", "Bearer ",
                                 "**Senha**: ", "**API key**: `", "Chave de API: "}) {
            const QByteArray text = fakeKey(name, 24);
            const QList<secrets::Finding> findings = secrets::scan(text);
            QCOMPARE(findings.size(), 1);
            QVERIFY(findings[0].isGuess);
            QCOMPARE(findings[0].offset, qsizetype(qstrlen(name)));
            QCOMPARE(masked(text), text);
        }
    }

    void warnsOfPasswordsThatPeopleChoose()
    {
        for (const char *text : {"password: MyPassw0rd!", "postgres://app:TopSecret99@db"}) {
            const QList<secrets::Finding> findings = secrets::scan(text);
            QCOMPARE(findings.size(), 1);
            QVERIFY(findings[0].isGuess);
        }
        QVERIFY(secrets::scan("postgres://app:testpass123@db").isEmpty());
    }

    void leavesOrdinaryTextAlone()
    {
        const QByteArrayList texts = {
            "task-runner-configuration-for-the-whole-project-2024",
            "sk-learn-is-a-library-for-machine-learning-in-python",
            "ghp_" + QByteArray(36, 'x'),
            "sk-ant-your-key-goes-here-and-nowhere-else-at-all",
            "password = readPassword2(prompt)",
            "token := cfg.OAuth2AccessCredentials",
            "api_key: ${OPENAI_API_KEY_2024}",
            "postgres://user:password@localhost:5432/db",
            "https://host:8080/path@v2",
            fakeKey("aGVsbG8AIza", 35),
            "if (line == \"" + pemLine("BEGIN") + "\") return parseKey(rest);",
        };
        for (const QByteArray &text : texts)
            QVERIFY2(secrets::scan(text).isEmpty(), text);
    }

    void allowsOneValueInOneProject()
    {
        const QTemporaryDir project;
        const QString first = fakeKey("ghp_", 36);
        const QString text = first + " ação " + fakeKey("ghp_", 36, 2);
        const QString fingerprint = secrets::screen(first).findings.value(0).fingerprint;
        const auto sent = [&](const QString &root) {
            return secrets::screen(text, secrets::Allowed::load(root)).text;
        };

        QVERIFY_OK(secrets::Allowed::set(project.path(), fingerprint.toUpper(), true));
        QCOMPARE(sent(project.path()), first + " ação [masked: github-token]");
        QVERIFY(!sent(project.filePath("other")).contains(first));
        QVERIFY(
            QDir(project.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        QVERIFY_OK(secrets::Allowed::set(project.path(), fingerprint, false));
        QVERIFY(!sent(project.path()).contains(first));
        QVERIFY_ERROR(secrets::Allowed::set(project.path(), "../settings.ini", true),
                      ErrorCode::Invalid);
    }

    void findingsStayInOrderOnAnyInput()
    {
        const QByteArrayList parts = {"://",
                                      ":",
                                      "@",
                                      "\\",
                                      "\n",
                                      "token=",
                                      "password:",
                                      "%",
                                      ".",
                                      "sk-",
                                      "eyJ",
                                      "\xff",
                                      pemLine("BEGIN"),
                                      pemLine("END"),
                                      fakeKey("", 40),
                                      fakeKey("ghp_", 36)};
        QRandomGenerator random(7);
        for (int round = 0; round < 3000; ++round) {
            QByteArray text;
            for (int i = random.bounded(14); i > 0; --i)
                text += parts[random.bounded(int(parts.size()))];
            qsizetype end = 0;
            for (const secrets::Finding &finding : secrets::scan(text)) {
                QVERIFY2(finding.offset >= end && finding.length > 0, text);
                end = finding.offset + finding.length;
            }
            QVERIFY(end <= text.size());
        }
    }
};

CAIRN_TEST(TestSecrets);
#include "tst_secrets.moc"

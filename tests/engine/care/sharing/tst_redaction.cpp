#include "teammate.h"

#include "support/fakekeys.h"

#include "engine/base/userfolders.h"
#include "engine/care/sharing/push.h"
#include "engine/care/sharing/redaction.h"
#include "engine/runs/redactedfrom.h"

#include <QJsonDocument>

using namespace cairn;
using namespace cairn::testing;

class TestRedaction : public QObject
{
    Q_OBJECT

    const QByteArray m_token = fakeKey("ghp_", 36);
    const QByteArray m_password = fakeKey("Kq", 9, 2) + '&' + fakeKey("", 9, 3);
    const QByteArrayList m_keyLines = {fakeKey("MII", 61, 4), fakeKey("", 64, 5),
                                       fakeKey("", 20, 6)};

    /// Writes `clean.py` and `settings.env`, and shows a secret in each kind of place.
    ObjectId importLeakyRun(const Teammate &person) const
    {
        MadeUpSession session("leaky", person.root());
        QByteArray transcript = session.prompt("Deploy with " + m_token);
        const auto write = [&](const QString &name, const QByteArray &text) {
            const QString path = plant(person.root() + '/' + name, text);
            transcript += session.call("Write", {{"file_path", path}, {"content", QString(text)}});
            transcript += session.result("File created successfully at: " + path);
        };
        const auto command = [&](const QString &text, const QString &output) {
            transcript += session.call("Bash", {{"command", text}});
            transcript += session.result(output);
        };
        write("clean.py", "print('pruned')\n");
        write("settings.env", "TOKEN=" + m_token + '\n');
        command("psql postgres://app:" + m_password + "@db.internal/trees", "connected");
        command("echo $PGPASSWORD", m_password);
        // The step's subject is cut off inside the token.
        command("echo " + QString(130, 'a') + ' ' + m_token, "done");
        command("cat deploy.pem", "-----BEGIN PRIVATE"
                                  " KEY-----\n"
                                      + m_keyLines.join('\n') + "\n-----END PRIVATE KEY-----\n");
        command("sed -n 3p deploy.pem", m_keyLines[1]);
        return person.import(transcript);
    }

private slots:
    void init() { QDir(userfolders::data()).removeRecursively(); }

    void secretsBlockAndTheCleanCopyLeaves()
    {
        const GitServer server;
        const Teammate developer(server.url());
        const ObjectId origin = importLeakyRun(developer);
        developer.importRun("harmless");
        QVERIFY_EXIT(developer.cairn({"identity", "create", "Developer"}), 0);
        QVERIFY_EXIT(developer.cairn({"attest", "clean.py", "settings.env", "--sign"}), 0);

        const Finished blocked = developer.cairn({"push", "--all"});
        QVERIFY_EXIT(blocked, 1);
        QCOMPARE(blocked.out.count("BLOCKS"), 3);
        QVERIFY2(blocked.out.contains("in prompt 0") && blocked.out.contains("in step 2"),
                 blocked.out);
        QVERIFY(!(blocked.out + blocked.err).contains(m_token));
        QCOMPARE(server.everyObject(), "");
        QVERIFY(developer.cairn({"push", "--attested"})
                    .err.contains("redact " + origin.shortHex().toLatin1() + " --attest"));

        const Finished redacted = developer.cairn({"redact", origin.hex(), "--attest", "--json"});
        QCOMPARE(redacted.json()["attested"].toArray(), QJsonArray{"clean.py"});
        QCOMPARE(redacted.json()["refused"][0]["path"].toString(), "settings.env");
        const ObjectId copy =
            *ObjectId::fromHex(redacted.json()["packs"][0]["pack"].toString().toLatin1());
        const QByteArray advice = developer.cairn({"push", "--attested"}).err;
        QVERIFY2(advice.contains("sidecar of settings.env") && !advice.contains("clean.py"),
                 advice);
        QVERIFY_EXIT(developer.cairn({"push", "--all", "--with-source"}), 0);
        const QByteArray pushed = server.everyObject();
        QVERIFY(pushed.contains("Deploy with REDACTED"));
        for (const QByteArray &secret :
             m_keyLines + m_password.split('&') + QByteArrayList{m_token.sliced(4, 10)})
            QVERIFY2(!pushed.contains(secret), secret);

        const Teammate auditor(server.url());
        for (const QString name : {"/clean.py", "/clean.py.ctx.json"})
            plant(auditor.root() + name, contentsOf(developer.root() + name));
        const Finished verified =
            auditor.cairn({"verify", "clean.py", "--fetch", "--require-signature", "--json"});
        QVERIFY_EXIT(verified, 0);
        QVERIFY(verified.out.contains("copy of " + origin.shortHex().toLatin1()));
        QCOMPARE(redactedFrom(*openPack(auditor.store(), copy)->run), origin);
    }

    void theOriginStaysTheRunsOwnPack()
    {
        const Teammate person;
        const ObjectId origin = importLeakyRun(person);
        const Result<Redacted> first = redact(person.store(), origin);
        QVERIFY_OK(first);
        QCOMPARE(first->secrets, 3);
        QCOMPARE(redact(person.store(), origin)->pack, first->pack);
        QCOMPARE(redact(person.store(), first->pack)->secrets, 0);
        QCOMPARE(person.wholePacks(), Teammate::sorted({origin, first->pack}));
        const QString run = openPack(person.store(), origin)->run->details->id();
        QCOMPARE(*Catalog::open(person.store())->newestPackOf(run), origin);
        QCOMPARE(
            person.cairn({"replay", first->pack.hex(), "--json"}).json()["fidelity"].toString(),
            "exact");
    }

    void aPackFromALogIsRedactedToo()
    {
        const Teammate person;
        const QJsonObject fields = {
            {"model", QJsonObject{{"identifier", "m"}}},
            {"system_prompt", "s"},
            {"environment", QJsonObject{{"os", "linux"}, {"runtime", "r"}}},
            {"inputs",
             QJsonArray{QJsonObject{{"name", "env"}, {"content", QString("key " + m_token)}}}}};
        const QString log = plant(person.outside("log.json"), QJsonDocument(fields).toJson());
        const ObjectId origin = packLog(person.store(), log, Timestamp::fromUnix(1, 0))->pack;
        const Run copy = *openPack(person.store(), redact(person.store(), origin)->pack)->run;
        QCOMPARE(*person.store().read(copy.inputs.first().content), "key REDACTED");
        QCOMPARE(copy.inputs.first().size, 12);
        QCOMPARE(redactedFrom(copy), origin);
    }

    void theEngineRefusesABlockedShipment()
    {
        const GitServer server;
        const Teammate person(server.url());
        const Result<Shipment> shipment =
            reviewShipment(person.store(), {importLeakyRun(person)}, Sources::StayHome);
        QVERIFY_OK(shipment);
        QVERIFY_ERROR(push(person.store(), {.address = server.url()}, *shipment),
                      ErrorCode::Unsafe);
    }

    void aGuessWarnsAndAnAllowedValueLeaves()
    {
        const GitServer server;
        const Teammate person(server.url());
        const QString pack =
            person.import(MadeUpSession("one").prompt(m_token + " password=" + fakeKey("", 12)))
                .hex();
        const QJsonValue found =
            person.cairn({"push", "--all", "--json"}).json()["packs"][0]["secrets"];
        QCOMPARE(found[0]["kind"].toString(), "github-token");
        QVERIFY(found[1]["guess"].toBool());
        QVERIFY_EXIT(person.cairn({"push", "--all", "--allow", found[0]["fingerprint"].toString()}),
                     0);
        QVERIFY(server.everyObject().contains(m_token));
        QVERIFY(person.cairn({"redact", pack}).out.contains("nothing to mask"));
        QVERIFY(person.cairn({"redact", pack, "--guesses"}).out.contains("1 secret masked"));
    }

    void aSecretInTheSourceAloneBlocksOnlyTheSource()
    {
        const Teammate person;
        const ObjectId pack =
            person.import(MadeUpSession("one").conversation(2, 100)
                          + "{\"type\":\"novel\",\"note\":\"" + m_token + "\"}\n");
        QCOMPARE(reviewShipment(person.store(), {pack}, Sources::StayHome)->blocked().size(), 0);
        QCOMPARE(reviewShipment(person.store(), {pack}, Sources::GoAlong)->blocked(), QList{pack});
    }

    void anothersSignatureIsNeverReplaced()
    {
        const Teammate person;
        const ObjectId origin = importLeakyRun(person);
        Program colleague = person.program();
        colleague.environment["HOME"] = person.outside("colleague");
        QVERIFY_EXIT(colleague({"identity", "create", "Colleague"}), 0);
        QVERIFY_EXIT(colleague({"attest", "clean.py", "--sign"}), 0);
        const QByteArray sidecar = contentsOf(person.root() + "/clean.py.ctx.json");
        QVERIFY_EXIT(person.cairn({"identity", "create", "Developer"}), 0);
        QVERIFY_EXIT(person.cairn({"redact", origin.hex(), "--attest"}), 1);
        QCOMPARE(contentsOf(person.root() + "/clean.py.ctx.json"), sidecar);
    }
};

CAIRN_TEST(TestRedaction);
#include "tst_redaction.moc"

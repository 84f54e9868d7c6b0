#include "agentproject.h"

#include "engine/base/limits.h"
#include "engine/provenance/attester.h"
#include "engine/provenance/verifier.h"
#include "engine/runs/drafts.h"
#include "engine/runs/pack.h"

#include <QJsonDocument>

using namespace cairn;
using namespace cairn::testing;

using Tampering = std::function<void(const AgentProject &)>;

class TestVerifier : public QObject
{
    Q_OBJECT

    std::optional<AgentProject> m_project;
    const QString m_file = AgentProject::written;

    Result<Attested> attest(const QString &path, const AttestOptions &options = {}) const
    {
        return Attester(m_project->store()).attest(m_project->at(path), options);
    }

    Verification verify(const QString &path, bool requireSignature = false) const
    {
        return Verifier(m_project->root(), *TrustList::ofUser(), requireSignature)
            .verifyFile(m_project->at(path));
    }

    QByteArray verdictOn(const QString &path, bool requireSignature = false) const
    {
        return nameOf(verify(path, requireSignature).verdict());
    }

    /// Sets the member at a path of keys such as "cairn/content", or removes it.
    static void setAt(QJsonObject &object, const QString &keys, const QJsonValue &value)
    {
        const QString key = keys.section('/', 0, 0);
        if (key == keys) {
            object.insert(key, value);
            return;
        }
        QJsonObject inner = object[key].toObject();
        setAt(inner, keys.section('/', 1), value);
        object[key] = inner;
    }

    Tampering claiming(const QString &keys, const QJsonValue &value) const
    {
        return [file = m_file, keys, value](const AgentProject &project) {
            project.alterSidecar(file, [&](QJsonObject &sidecar) { setAt(sidecar, keys, value); });
        };
    }

private slots:
    void init() { m_project.emplace(); }

    void verifiesAWrittenFileWithClaimsFromThePack()
    {
        QCOMPARE(verdictOn(m_file), "no_provenance");
        QVERIFY_OK(attest(m_file, {.confidence = "high", .notes = "Read twice"}));
        const Verification result = verify(sidecarPathOf(m_file));
        QVERIFY2(result.holds(), qPrintable(result.cause));
        QCOMPARE(result.pack, m_project->pack());
        QCOMPARE(result.step, 1);
        QVERIFY(result.fromRecordAlone);
        QCOMPARE(result.sidecar->tools, QStringList({"Edit", "Read", "Write"}));
        QCOMPARE(result.sidecar->inputs.size(), 1);
        QCOMPARE(result.sidecar->notes, "Read twice");
        QVERIFY(!result.sidecar->text.contains("/home/dev"));
    }

    void saysWhenAnEditRestsOnGit()
    {
        QVERIFY_OK(attest(AgentProject::edited));
        QVERIFY(verify(AgentProject::edited).holds());
        QVERIFY(!verify(AgentProject::edited).fromRecordAlone);
        QVERIFY(QDir(m_project->at(".git")).removeRecursively());
        QCOMPARE(verdictOn(AgentProject::edited), "unconfirmed");
    }

    void tellsEachBrokenLinkApart_data()
    {
        QTest::addColumn<Tampering>("tamper");
        QTest::addColumn<QByteArray>("verdict");
        const auto row = [](const char *name, const Tampering &tamper, const char *verdict) {
            QTest::newRow(name) << tamper << QByteArray(verdict);
        };
        const QString file = m_file;
        const auto text = AgentProject::writtenText;
        const QString other = ObjectId::of("other").ref();

        row("file changed", [=](auto &p) { plant(p.at(file), text + "x"); }, "modified");
        row("file emptied", [=](auto &p) { plant(p.at(file), ""); }, "modified");
        row(
            "file checked out with CRLF",
            [=](auto &p) { plant(p.at(file), QByteArray(text).replace("\n", "\r\n")); },
            "line_ends_differ");
        row("file gone", [=](auto &p) { QFile::remove(p.at(file)); }, "file_missing");
        row(
            "sidecar gone", [=](auto &p) { QFile::remove(sidecarPathOf(p.at(file))); },
            "no_provenance");
        row(
            "sidecar cut short",
            [=](auto &p) { plant(sidecarPathOf(p.at(file)), "{\"context_pack\": "); },
            "unreadable");
        row("sidecar of a later version", claiming("cairn/version", 2), "unreadable");
        row("pack id that is none", claiming("context_pack", "../../x"), "unreadable");
        row("other pack", claiming("context_pack", other), "pack_missing");
        row(
            "store gone", [](auto &p) { QDir(p.store().path()).removeRecursively(); },
            "pack_missing");
        row(
            "manifest altered", [](auto &p) { plant(p.store().objectPath(p.pack()), "{}"); },
            "pack_damaged");
        row(
            "manifest gone", [](auto &p) { QFile::remove(p.store().objectPath(p.pack())); },
            "pack_damaged");
        row("invented tool", claiming("tools", QJsonArray{"Read", "formal_proof"}),
            "claim_contradicts_pack");
        row("invented input", claiming("inputs", QJsonArray{other}), "claim_contradicts_pack");
        row(
            "file and claimed hash changed together",
            [=, alter = claiming("cairn/content", other)](auto &p) {
                plant(p.at(file), "other");
                alter(p);
            },
            "claim_contradicts_pack");
        row(
            "file changed and claimed hash dropped",
            [=, alter = claiming("cairn", QJsonValue::Undefined)](auto &p) {
                plant(p.at(file), "other");
                alter(p);
            },
            "modified");
    }

    void tellsEachBrokenLinkApart()
    {
        QFETCH(Tampering, tamper);
        QFETCH(QByteArray, verdict);
        QVERIFY_OK(attest(m_file));
        tamper(*m_project);
        QCOMPARE(verdictOn(m_file), verdict);
        QVERIFY(!verify(m_file).holds());
    }

    void noticesDamageToAnyObjectOfThePack()
    {
        QVERIFY_OK(attest(m_file));
        const Store store = m_project->store();
        const QList<ObjectId> objects = openPack(store, m_project->pack())->run->objects();
        QVERIFY(objects.size() > 4);
        for (const ObjectId &id : objects) {
            const QByteArray whole = *store.read(id);
            plant(store.objectPath(id), whole + '!');
            QCOMPARE(verdictOn(m_file), "pack_damaged");
            QVERIFY_ERROR(attest(m_file, {.pack = m_project->pack()}), ErrorCode::Damaged);
            plant(store.objectPath(id), whole);
        }
        QCOMPARE(verdictOn(m_file), "verified");
    }

    void followsNoRename()
    {
        QVERIFY_OK(attest(m_file));
        for (const QString &name : QStringList{"src/trim.py", "other/prune.py"}) {
            plant(m_project->at(name), AgentProject::writtenText);
            plant(sidecarPathOf(m_project->at(name)),
                  contentsOf(sidecarPathOf(m_project->at(m_file))));
            QCOMPARE(verdictOn(name), "moved");
            m_project->alterSidecar(
                name, [&name](QJsonObject &sidecar) { setAt(sidecar, "cairn/path", name); });
            QCOMPARE(verdictOn(name), "claim_contradicts_pack");
        }
    }

    void matchesALogsOutputsByPath()
    {
        const QString log = plant(m_project->outside("log.json"), R"({
            "model": {"identifier": "m"}, "system_prompt": "s",
            "environment": {"os": "linux", "runtime": "r"},
            "outputs": [{"name": "a/rows.c", "content": "first"},
                        {"name": "./b/rows.c", "content": "second"}]})");
        const Result<PackedLog> packed = packLog(m_project->store(), log, Timestamp::now());
        QVERIFY_OK(packed);
        const auto verdictWith = [&](const QString &path, const QByteArray &text) {
            plant(sidecarPathOf(plant(m_project->at(path), text)),
                  sidecarText({{"context_pack", packed->pack.ref()}}));
            return verdictOn(path);
        };
        QCOMPARE(verdictWith("a/rows.c", "first"), "verified");
        QCOMPARE(verdictWith("b/rows.c", "second"), "verified");
        QCOMPARE(verdictWith("b/rows.c", "first"), "modified");
        QCOMPARE(verdictWith("rows.c", "first"), "claim_contradicts_pack");
    }

    void holdsALogsOutputsToItsStepsAndFolder()
    {
        const QString log = plant(m_project->outside("log.json"), R"({
            "model": {"identifier": "m"}, "system_prompt": "s",
            "environment": {"os": "linux", "runtime": "r"},
            "steps": [{"index": 0, "type": "tool_call", "tool": "write_file", "output": "ok",
                       "parameters": {"path": "a.txt", "content": "written"}}],
            "outputs": [{"name": "a.txt", "content": "listed"},
                        {"name": "b.txt", "content": "listed"}]})");
        const ObjectId pack = packLog(m_project->store(), log, Timestamp::now())->pack;
        for (const char *path : {"a.txt", "b.txt", "deep/a.txt", "deep/b.txt"})
            plant(sidecarPathOf(plant(m_project->at(path), "listed")),
                  sidecarText({{"context_pack", pack.ref()}}));
        QCOMPARE(verdictOn("a.txt"), "claim_contradicts_pack");
        QCOMPARE(verdictOn("deep/a.txt"), "claim_contradicts_pack");
        QVERIFY_ERROR(attest("a.txt", {.pack = pack}), ErrorCode::Conflict);
        QCOMPARE(verdictOn("deep/b.txt"), "verified");
        QVERIFY_ERROR(attest("deep/b.txt", {.pack = pack}), ErrorCode::Conflict);

        QVERIFY_OK(attest("b.txt", {.pack = pack}));
        plant(sidecarPathOf(m_project->at("deep/b.txt")),
              contentsOf(sidecarPathOf(m_project->at("b.txt"))).replace("b.txt", "deep/b.txt"));
        QCOMPARE(verdictOn("deep/b.txt"), "claim_contradicts_pack");
    }

    void heedsAnExcludedFolder()
    {
        QVERIFY_OK(attest(m_file));
        QVERIFY_OK(correctPath(m_project->root(), "/home/dev/orchard", std::nullopt));
        QCOMPARE(verdictOn(m_file), "unconfirmed");
        QVERIFY_ERROR(attest(m_file, {.pack = m_project->pack()}), ErrorCode::NotFound);
        QVERIFY_OK(correctPath(m_project->root(), "/home/dev/orchard", ""));
        QCOMPARE(verdictOn(m_file), "verified");
    }

    void refusesATrustListElsewhereInTheRepository()
    {
        const QByteArray key = publicKeyText({"Me", PrivateKey::generate()->publicKey()});
        const QString subfolder = m_project->at("src");
        QVERIFY_ERROR(TrustList::fromFile(plant(m_project->at("keys.pem"), key), subfolder),
                      ErrorCode::Unsafe);
        QVERIFY_OK(TrustList::fromFile(plant(m_project->outside("keys.pem"), key), subfolder));
    }

    void flagsAnEditedForkAsNoRecord()
    {
        const Store store = m_project->store();
        const Result<ObjectId> fork =
            finalizeDraft(store, *forkPack(store, m_project->pack()), Timestamp::now());
        QVERIFY_OK(fork);
        QVERIFY_ERROR(attest(m_file, {.pack = *fork}), ErrorCode::Conflict);
        QCOMPARE(attest(m_file)->pack, m_project->pack());
        claiming("context_pack", fork->ref())(*m_project);
        QCOMPARE(verdictOn(m_file), "not_a_record");
    }

    void keepsTrustApartFromIntegrity()
    {
        QVERIFY_OK(attest(m_file));
        QCOMPARE(verdictOn(m_file, true), "unsigned");

        const Identity stranger{"Release team", *PrivateKey::generate()};
        QVERIFY_OK(TrustList::add(TrustList::usersFile(),
                                  {{"Release team", PrivateKey::generate()->publicKey()}}));
        QVERIFY_OK(attest(m_file, {.signer = stranger}));
        QCOMPARE(verdictOn(m_file), "unknown_signer");
        QVERIFY(verify(m_file).holds());
        QVERIFY(!verify(m_file, true).holds());

        QVERIFY_OK(TrustList::add(TrustList::usersFile(),
                                  {{"My own name for it", stranger.key.publicKey()}}));
        QVERIFY(verify(m_file, true).holds());
        QCOMPARE(verify(m_file).trustedAs, "My own name for it");

        plant(m_project->at(m_file), "changed\n");
        QCOMPARE(verify(m_file).vouching, Vouching::Trusted);
        QCOMPARE(verdictOn(m_file, true), "modified");
    }

    void signatureCoversEveryClaim_data()
    {
        QTest::addColumn<Tampering>("tamper");
        const QString other = ObjectId::of("other").ref();
        const QString otherKey = PrivateKey::generate()->publicKey().der().toBase64();
        const QJsonValue removed = QJsonValue::Undefined;
        const QList<std::pair<QString, QJsonValue>> changes = {
            {"context_pack", other},
            {"inputs", QJsonArray()},
            {"tools", QJsonArray{"Read"}},
            {"confidence", "certain"},
            {"notes", removed},
            {"approved_by", "security"},
            {"cairn/path", "other.py"},
            {"cairn/content", other},
            {"cairn/signer/name", "Someone else"},
            {"cairn/signer/public_key", otherKey},
            {"cairn/signer", removed},
            {"cairn", removed},
            {"signature", removed},
            {"signature/payload", "e30="},
            {"signature/payloadType", "text/plain"},
            {"signature/signatures",
             QJsonArray{QJsonObject{{"sig", QString(QByteArray(64, 0).toBase64())}}}}};
        for (const auto &[keys, value] : changes)
            QTest::newRow(qPrintable(keys)) << claiming(keys, value);
    }

    void signatureCoversEveryClaim()
    {
        QFETCH(Tampering, tamper);
        QVERIFY_OK(attest(
            m_file, {.confidence = "low", .notes = "Not tested", .signer = *createIdentity("Me")}));
        m_project->alterSidecar(m_file, [](QJsonObject &) {});
        QCOMPARE(verdictOn(m_file, true), "verified");
        tamper(*m_project);
        QCOMPARE(verdictOn(m_file), "bad_signature");
    }

    void refusesTheSignatureOfAnotherSidecar()
    {
        const AttestOptions signing{.signer = *createIdentity("Me")};
        QVERIFY_OK(attest(m_file, signing));
        QVERIFY_OK(attest(AgentProject::edited, signing));
        claiming("signature", verify(AgentProject::edited).sidecar->envelope)(*m_project);
        QCOMPARE(verdictOn(m_file), "bad_signature");
    }

    void acceptsUrlSafeBase64()
    {
        QVERIFY_OK(
            attest(m_file, {.notes = ">>>~~~ >>>~~~ >>>~~~", .signer = *createIdentity("Me")}));
        QString payload = verify(m_file).sidecar->envelope["payload"].toString();
        QVERIFY(payload.contains('+') || payload.contains('/'));
        claiming("signature/payload",
                 payload.replace('+', '-').replace('/', '_').remove('='))(*m_project);
        QCOMPARE(verdictOn(m_file, true), "verified");
    }

    void readsSidecarsAsPeopleWriteThem()
    {
        const QByteArray id = m_project->pack().shortHex().toUpper().toLatin1();
        plant(sidecarPathOf(m_project->at(m_file)), "\xef\xbb\xbf\r\n{\"Context_Pack\": \"ctx://"
                                                        + id + "\",\r\n \"notes\": null}\r\n\r\n");
        QCOMPARE(verdictOn(m_file), "verified");
        QVERIFY_ERROR(parseSidecar(R"({"context_pack": "abcd", "Context_pack": "ef01"})"),
                      ErrorCode::Invalid);
        QVERIFY_ERROR(parseSidecar(R"({"context_pack": "abcd", "confidence": 0.9})"),
                      ErrorCode::Invalid);
        QVERIFY_ERROR(parseSidecar(R"({"context_pack": "abcd"} {})"), ErrorCode::Invalid);
        QVERIFY_ERROR(parseSidecar("[]"), ErrorCode::Invalid);
        QVERIFY_ERROR(readSidecar(plant(m_project->outside("huge"),
                                        QByteArray(limits::sidecarBytes + 1, ' '))),
                      ErrorCode::TooLarge);
    }

    void attestsNothingThatThePackDoesNotBearOut()
    {
        const AttestOptions named{.pack = m_project->pack()};
        QVERIFY_ERROR(attest(AgentProject::notes), ErrorCode::NotFound);
        QVERIFY_ERROR(attest(AgentProject::notes, named), ErrorCode::Conflict);
        plant(m_project->at(m_file), AgentProject::writtenText + "pass\n");
        QVERIFY_ERROR(attest(m_file), ErrorCode::NotFound);
        QVERIFY_ERROR(attest(m_file, named), ErrorCode::Conflict);
        QVERIFY_ERROR(attest("../pruning.jsonl", named), ErrorCode::Unsafe);
        QVERIFY(filesUnder(m_project->root()).keys().filter(".ctx.json").isEmpty());
    }

    void losesNoNotesOrSignatureUnasked()
    {
        QVERIFY_OK(attest(m_file, {.notes = "Keep this"}));
        QVERIFY(!attest(m_file, {.notes = "Keep this"})->replaced);
        QVERIFY_ERROR(attest(m_file), ErrorCode::AlreadyExists);
        QVERIFY_OK(attest(m_file, {.notes = "Keep this", .signer = *createIdentity("Me")}));
        QVERIFY_ERROR(attest(m_file, {.notes = "Keep this"}), ErrorCode::AlreadyExists);
        QVERIFY(attest(m_file, {.force = true})->replaced);
        QCOMPARE(verify(m_file).vouching, Vouching::Unsigned);
    }
};

CAIRN_TEST(TestVerifier);
#include "tst_verifier.moc"

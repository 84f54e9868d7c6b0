#include "teammate.h"

#include "engine/provenance/agentproject.h"

#include "engine/provenance/sidecar.h"

using namespace cairn;
using namespace cairn::testing;

/// From a developer's transcript to an auditor's verdict, through a real git server.
class TestAuditTrail : public QObject
{
    Q_OBJECT

    const QString m_file = AgentProject::written;
    std::optional<GitServer> m_server;
    std::optional<AgentProject> m_developer;
    std::optional<QTemporaryDir> m_desk; ///< The auditor's home and clone.
    QString m_publicKey;
    QByteArray m_pushed;

    QString clone() const { return m_desk->filePath("orchard"); }
    QString sidecar() const { return sidecarPathOf(clone() + '/' + m_file); }

    Finished as(const QString &person, const QStringList &arguments) const
    {
        return Program{.folder = clone(),
                       .environment = {{"HOME", m_desk->filePath(person)}}}(arguments);
    }
    Finished auditor(const QStringList &arguments) const { return as("auditor", arguments); }

    QString verdict() const
    {
        const Finished verified = auditor({"verify", m_file, "--require-signature", "--json"});
        const QString word = verified.json()["files"][0]["verdict"].toString();
        return (verified.exitCode == 0) == (word == "verified") ? word : "wrong exit code";
    }

    /// The manifest of a run that was asked something else.
    QByteArray forgedManifest() const
    {
        return QByteArray(*m_developer->store().read(m_developer->pack()))
            .replace("Add pruning", "Fix a typo!");
    }

private slots:
    void initTestCase()
    {
        m_server.emplace();
        m_developer.emplace();
        QVERIFY_EXIT(m_developer->cairn({"identity", "create", "Developer"}), 0);
        QVERIFY_EXIT(m_developer->cairn({"attest", "src", "--sign"}), 0);
        m_publicKey =
            plant(m_developer->outside("key.pem"), m_developer->cairn({"identity", "export"}).out);
        const QString root = m_developer->root();
        gitIn(root, {"add", "src"});
        gitIn(root, {"commit", "-m", "Attest"});
        gitIn(root, {"remote", "add", "origin", m_server->url()});
        gitIn(root, {"push", "origin", "main"});
        QVERIFY_EXIT(m_developer->cairn({"push", "origin", "--attested"}), 0);
        m_pushed = m_server->git({"rev-parse", "refs/cairn/v1"}).trimmed();
    }

    void cleanupTestCase() { m_server.reset(); }

    void init()
    {
        m_server->git({"update-ref", "refs/cairn/v1", m_pushed});
        m_desk.emplace();
        gitIn(m_desk->path(), {"clone", m_server->url(), "orchard"});
    }

    void anAuditorPullsTrustsAndVerifies()
    {
        QCOMPARE(verdict(), "pack_missing");
        QVERIFY(auditor({"verify", m_file}).err.contains("--fetch would look for 1 missing pack"));
        const QByteArray refs = gitIn(clone(), {"for-each-ref"});
        QVERIFY_EXIT(auditor({"pull", "origin"}), 0);
        QCOMPARE(verdict(), "unknown_signer");
        QVERIFY_EXIT(auditor({"trust", "add", m_publicKey}), 0);
        const Finished verified = auditor({"verify", ".", "--require-signature", "--json"});
        QVERIFY_EXIT(verified, 0);
        QCOMPARE(verified.json()["files"].toArray().size(), 2);

        QVERIFY_EXIT(auditor({"show", m_developer->pack().hex()}), 0);
        QCOMPARE(gitIn(clone(), {"status", "--porcelain"}), "");
        QCOMPARE(gitIn(clone(), {"for-each-ref"}), refs);
        QCOMPARE(m_server->git({"for-each-ref", "--format=%(refname)"}),
                 "refs/cairn/v1\nrefs/heads/main\n");
    }

    void verifyFetchesWhatSidecarsName()
    {
        const Teammate other(m_server->url());
        other.importRun("unrelated");
        QVERIFY_EXIT(other.cairn({"push", "--all"}), 0);
        QVERIFY_EXIT(auditor({"verify", ".", "--fetch"}), 0);
        QCOMPARE(*Store::open(clone())->packs(), QList{m_developer->pack()});
    }

    void tamperingOnTheServerIsRefused_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("reason");
        QTest::newRow("prompt") << "prompt" << "do not match its hash";
        QTest::newRow("prompt removed") << "removed" << "is missing";
        QTest::newRow("manifest") << "manifest" << "does not match the hash that it is named by";
        QTest::newRow("name") << "name" << "is missing";
    }

    void tamperingOnTheServerIsRefused()
    {
        QFETCH(QString, link);
        QFETCH(QString, reason);
        const ObjectId pack = m_developer->pack();
        const QString folder = GitServer::pathOf(pack) + '/';
        const QString prompt = folder + ObjectId::of(AgentProject::prompt.toUtf8()).hex();
        if (link == "prompt")
            m_server->putInPacks(prompt, "Fix a typo");
        else if (link == "removed")
            m_server->alterPacks("D " + prompt.toUtf8());
        else if (link == "manifest")
            m_server->putInPacks(folder + pack.hex(), forgedManifest());
        else
            m_server->alterPacks("R " + GitServer::pathOf(pack).toUtf8() + ' '
                                 + GitServer::pathOf(ObjectId::of("other")).toUtf8());

        const Finished pulled = auditor({"pull", "--json"});
        QVERIFY_EXIT(pulled, 1);
        QCOMPARE(pulled.json()["refused"][0]["code"].toString(), "damaged");
        QVERIFY2(pulled.json()["refused"][0]["reason"].toString().contains(reason), pulled.out);
        QCOMPARE(filesUnder(clone() + "/.ctx/objects").size(), 0);
        QCOMPARE(verdict(), "pack_missing");

        QVERIFY_EXIT(m_developer->cairn({"push", "origin", pack.hex(), "--again"}), 0);
        QVERIFY_EXIT(auditor({"verify", m_file, "--fetch"}), 0);
    }

    void tamperingInTheCloneIsCaught_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("file") << "modified";
        QTest::newRow("file and its hash") << "bad_signature";
        QTest::newRow("object") << "pack_damaged";
        QTest::newRow("manifest") << "pack_damaged";
        QTest::newRow("pack swapped") << "bad_signature";
        QTest::newRow("signature") << "bad_signature";
        QTest::newRow("signature removed") << "unsigned";
        QTest::newRow("signer") << "unknown_signer";
    }

    void tamperingInTheCloneIsCaught()
    {
        QFETCH(QString, expected);
        const QString link = QTest::currentDataTag();
        QVERIFY_EXIT(auditor({"pull"}), 0);
        QVERIFY_EXIT(auditor({"trust", "add", m_publicKey}), 0);
        QCOMPARE(verdict(), "verified");

        const Store store = *Store::open(clone());
        const QByteArray original = contentsOf(sidecar());
        const auto replaceInSidecar = [&](const ObjectId &from, const ObjectId &to) {
            QVERIFY(original.contains(from.hex().toLatin1()));
            plant(sidecar(),
                  QByteArray(original).replace(from.hex().toLatin1(), to.hex().toLatin1()));
        };
        if (link.startsWith("file"))
            plant(clone() + '/' + m_file, "evil\n");
        if (link == "file and its hash")
            replaceInSidecar(ObjectId::of(AgentProject::writtenText), ObjectId::of("evil\n"));
        if (link == "object")
            plant(store.objectPath(ObjectId::of(AgentProject::prompt.toUtf8())), "Fix a typo");
        if (link == "manifest")
            plant(store.objectPath(m_developer->pack()), forgedManifest());
        if (link == "pack swapped") {
            const ObjectId forged = ObjectId::of(forgedManifest());
            plant(store.objectPath(forged), forgedManifest());
            plant(store.packPath(forged), forged.ref().toLatin1());
            replaceInSidecar(m_developer->pack(), forged);
        }
        if (link == "signature") {
            QByteArray text = original;
            const qsizetype at = text.indexOf('"', text.indexOf("\"sig\"") + 5) + 1;
            text[at] = text[at] == 'A' ? 'B' : 'A';
            plant(sidecar(), text);
        }
        if (link == "signature removed")
            QVERIFY_EXIT(as("forger", {"attest", m_file, "--force"}), 0);
        if (link == "signer") {
            QVERIFY_EXIT(as("forger", {"identity", "create", "Developer"}), 0);
            QVERIFY_EXIT(as("forger", {"attest", m_file, "--force", "--sign"}), 0);
        }
        QCOMPARE(verdict(), expected);

        if (expected == "pack_damaged") {
            QVERIFY_EXIT(auditor({"pull", "origin", m_developer->pack().shortHex()}), 0);
            QCOMPARE(verdict(), "verified");
        }
    }
};

CAIRN_TEST(TestAuditTrail);
#include "tst_audittrail.moc"

#include "engine/provenance/agentproject.h"

#include "engine/base/userfolders.h"
#include "engine/provenance/identity.h"
#include "engine/provenance/sidecar.h"
#include "engine/provenance/trust.h"

#include <QJsonDocument>
#include <QStandardPaths>

using namespace cairn;
using namespace cairn::testing;

class TestVerifyCommands : public QObject
{
    Q_OBJECT

    std::optional<AgentProject> m_project;
    const QString m_file = AgentProject::written;

    Finished cairn(const QStringList &arguments) const { return m_project->cairn(arguments); }

    /// "path verdict" for each file, and last the exit code.
    static QStringList verdictsIn(const Finished &finished)
    {
        QStringList lines;
        for (const QJsonValue file : finished.json()["files"].toArray())
            lines += file["path"].toString() + ' ' + file["verdict"].toString();
        return lines << QString::number(finished.exitCode);
    }

    QStringList verdicts(const QStringList &arguments) const
    {
        return verdictsIn(cairn(QStringList{"verify", "--json"} + arguments));
    }

    void signAsNewUser(const QString &name) const
    {
        QCOMPARE(cairn({"identity", "create", name}).exitCode, 0);
        QCOMPARE(cairn({"attest", m_file, "--sign", "--notes", "Revisão <ok>"}).exitCode, 0);
    }

private slots:
    void init() { m_project.emplace(); }

    void printsWhatCtxPrints()
    {
        REQUIRE_FIXTURES();
        const QTemporaryDir folder;
        copyFolder(fixture("ctx/store"), folder.filePath(".ctx"));
        copyFolder(fixture("ctx/artifact"), folder.path());
        const Program ctx{folder.path(), "ctx"};
        const Finished verified = ctx({"verify", "summary.txt"});
        QCOMPARE(verified.out, contentsOf(fixture("ctx/text/verify-summary.txt")));
        QCOMPARE(verified.exitCode, 0);
        QCOMPARE(ctx({"verify", "notes.txt"}).err,
                 "ctx: no provenance metadata found for artifact\n");

        // Our own sidecar makes the same claims as the one written for ctx.
        const QString sidecar = folder.filePath("summary.txt.ctx.json");
        const QJsonObject theirs = QJsonDocument::fromJson(contentsOf(sidecar)).object();
        QFile::remove(sidecar);
        QCOMPARE(ctx({"attest", "summary.txt", "--pack", theirs["context_pack"].toString(),
                      "--confidence", theirs["confidence"].toString(), "--notes",
                      theirs["notes"].toString()})
                     .exitCode,
                 0);
        QJsonObject ours = QJsonDocument::fromJson(contentsOf(sidecar)).object();
        ours.remove("cairn");
        QCOMPARE(ours, theirs);
        QCOMPARE(ctx({"attest", "summary.txt", "--force"}).exitCode, 0);

        plant(folder.filePath("renamed.txt.ctx.json"), QJsonDocument(theirs).toJson());
        plant(folder.filePath("renamed.txt"), contentsOf(folder.filePath("summary.txt")));
        QCOMPARE(ctx({"verify", "renamed.txt"}).exitCode, 1);
    }

    void showsTheChangesOfAModifiedFile()
    {
        QCOMPARE(cairn({"attest", m_file}).exitCode, 0);
        const QByteArray changed = AgentProject::writtenText + "burn(\x1b[2J)\n";
        plant(m_project->at(m_file), changed);
        const Finished finished = cairn({"verify", m_file});
        QCOMPARE(finished.exitCode, 1);
        const QString out = finished.out;
        QVERIFY(out.contains(QString("Integrity: modified (expected %1, actual %2)\n")
                                 .arg(ObjectId::of(AgentProject::writtenText).shortHex(),
                                      ObjectId::of(changed).shortHex())));
        QVERIFY(out.contains("\n+burn(␛[2J)\n"));
    }

    void letsNoClaimForgeALine()
    {
        QCOMPARE(cairn({"attest", m_file, "--notes", "fine\nSignature: trusted"}).exitCode, 0);
        const QByteArray out = cairn({"verify", m_file}).out;
        QCOMPARE(out.count("\nSignature: "), 1);
        QVERIFY(out.contains("\nSignature: unsigned"));
    }

    void verifiesFoldersOnlyIfAllHold()
    {
        QCOMPARE(verdicts({"."}), QStringList({". no_provenance", "1"}));
        QCOMPARE(cairn({"attest", ".", "--json"}).json()["attested"].toArray().size(), 2);
        QCOMPARE(verdicts({".", m_file}),
                 QStringList({"src/prune.py verified", "src/water.py verified", "0"}));
        QCOMPARE(verdictsIn(Program{m_project->outside({})}({"verify", "--json", "orchard/src"})),
                 verdicts({"."}));
        QCOMPARE(verdicts({"src", AgentProject::notes, "nothing"}).mid(2),
                 QStringList({"NOTES.md no_provenance", "nothing file_missing", "1"}));

        plant(m_project->at(".gitignore"), "*\n");
        QVERIFY(QFile::rename(m_project->at(m_file), m_project->at("src/trim.py")));
        QCOMPARE(verdicts({"."}),
                 QStringList({"src/prune.py file_missing", "src/water.py verified", "1"}));
        QVERIFY(cairn({"verify", "."})
                    .out.endsWith("Passed: 1 of 2. Signed by a key that you trust: 0.\n"));
    }

    void attestsTheRestWhenOneIsRefused()
    {
        const Finished finished = cairn({"attest", AgentProject::notes, m_file, "--json"});
        QCOMPARE(finished.exitCode, 1);
        QCOMPARE(finished.json()["refused"][0]["path"], AgentProject::notes);
        QCOMPARE(finished.json()["attested"][0]["pack"], m_project->pack().hex());
        QVERIFY(cairn({"attest", m_file, "--sign"}).err.contains("identity create"));
        QVERIFY(!QFile::exists(identityFile()));
    }

    void opensslAloneChecksTheSignature()
    {
        const QString openssl = QStandardPaths::findExecutable("openssl");
        if (openssl.isEmpty())
            QSKIP("openssl is not installed");
        signAsNewUser("Release");
        QJsonObject sidecar =
            QJsonDocument::fromJson(contentsOf(sidecarPathOf(m_project->at(m_file)))).object();
        const QJsonValue envelope = sidecar.take("signature");
        const QByteArray payload =
            QByteArray::fromBase64(envelope["payload"].toString().toLatin1());
        const QString key = plant(m_project->outside("key.pem"), cairn({"identity", "export"}).out);
        const QString signature =
            plant(m_project->outside("sig"),
                  QByteArray::fromBase64(envelope["signatures"][0]["sig"].toString().toLatin1()));
        const auto run = [&openssl](const QStringList &arguments) {
            QProcess process;
            process.start(openssl, arguments);
            return Program::finish(process);
        };
        const auto accepts = [&](const QByteArray &body) {
            const QString message = plant(m_project->outside("message"),
                                          "DSSEv1 28 application/vnd.in-toto+json "
                                              + QByteArray::number(body.size()) + ' ' + body);
            return run({"pkeyutl", "-verify", "-pubin", "-inkey", key, "-rawin", "-in", message,
                        "-sigfile", signature})
                       .exitCode
                   == 0;
        };
        QVERIFY(accepts(payload));
        QVERIFY(!accepts(QByteArray(payload).replace("prune", "prone")));
        QCOMPARE(envelope["payloadType"], "application/vnd.in-toto+json");
        QCOMPARE(
            envelope["signatures"][0]["keyid"],
            ObjectId::of(run({"pkey", "-in", identityFile(), "-pubout", "-outform", "DER"}).out)
                .hex());

        const QJsonDocument statement = QJsonDocument::fromJson(payload);
        QCOMPARE(statement["_type"], "https://in-toto.io/Statement/v1");
        QCOMPARE(statement["subject"][0]["name"], m_file);
        QCOMPARE(statement["subject"][0]["digest"]["sha256"].toString().toLatin1(),
                 run({"dgst", "-sha256", "-r", m_project->at(m_file)}).out.left(64));
        QCOMPARE(statement["predicate"]["context_pack"], m_project->pack().ref());
        QCOMPARE(statement["predicate"].toObject(), sidecar);
    }

    void trustsASignerOnlyByFingerprint()
    {
        signAsNewUser("Release");
        const QString fingerprint = cairn({"identity", "--json"}).json()["fingerprint"].toString();
        QCOMPARE(cairn({"identity", "create", "Again"}).exitCode, 1);
        QCOMPARE(cairn({"trust", "remove", "Release"}).exitCode, 0);
        QCOMPARE(verdicts({m_file}), QStringList({m_file + " unknown_signer", "0"}));
        QCOMPARE(verdicts({m_file, "--require-signature"}).last(), "1");

        QVERIFY(cairn({"trust", "add", m_file}).err.contains(fingerprint.toLatin1()));
        QCOMPARE(cairn({"trust", "add", m_file, "--fingerprint", fingerprint.left(16)}).exitCode,
                 1);
        QVERIFY(cairn({"trust", "--json"}).json()["keys"].toArray().isEmpty());
        QCOMPARE(cairn({"trust", "add", m_file, "--fingerprint", fingerprint, "--name",
                        "The release job"})
                     .exitCode,
                 0);
        QCOMPARE(cairn({"trust", "list"}).out, fingerprint.toLatin1() + "  The release job\n");
        QCOMPARE(verdicts({m_file, "--require-signature"}),
                 QStringList({m_file + " verified", "0"}));
    }

    void takesOnlyTheListThatCiNames()
    {
        signAsNewUser("Release");
        const QString list = plant(m_project->outside("trusted.pem"), "");
        const QStringList strict = {".", "--require-signature", "--trust", list};
        QCOMPARE(verdicts(strict), QStringList({m_file + " unknown_signer", "1"}));
        plant(list, cairn({"identity", "export"}).out);
        QDir(userfolders::data()).removeRecursively();
        QCOMPARE(verdicts(strict), QStringList({m_file + " verified", "0"}));
        QCOMPARE(verdicts({".", "--trust", m_project->outside("absent.pem")}), QStringList("1"));
    }

    void aCloneCannotVouchForItself()
    {
        signAsNewUser("Security team");
        const QString cache = userfolders::projectCache(m_project->root());
        for (const char *place : {"", ".ctx/", ".cairn/", ".local/share/cairn/", ".cache/cairn/"}) {
            copyFolder(userfolders::data(), m_project->at(place));
            copyFolder(cache, m_project->at(place));
        }
        QDir(userfolders::data()).removeRecursively();
        QDir(cache).removeRecursively();

        QCOMPARE(verdicts({".", "--require-signature"}),
                 QStringList({m_file + " unknown_signer", "1"}));
        QVERIFY(cairn({"verify", ".", "--trust", "trusted-keys.pem"})
                    .err.contains("inside the project"));
        QCOMPARE(cairn({"identity"}).exitCode, 1);
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(m_project->at("trusted-keys.pem"), m_project->outside("link.pem")));
        QVERIFY(cairn({"verify", ".", "--trust", m_project->outside("link.pem")})
                    .err.contains("inside the project"));
#endif
    }

    void neitherReadsNorWritesACache()
    {
        QCOMPARE(cairn({"attest", "."}).exitCode, 0);
        const QString cache = userfolders::projectCache(m_project->root());
        QVERIFY(QDir(cache).removeRecursively());
        const QMap<QString, QByteArray> before = filesUnder(m_project->root());
        QCOMPARE(verdicts({"."}).last(), "0");
        QVERIFY(filesUnder(cache).isEmpty());
        QVERIFY(filesUnder(m_project->root()) == before);
    }

    void aStorePlantedDeeperJudgesNothing()
    {
        signAsNewUser("Release");
        copyFolder(m_project->at("src"), m_project->at("vendor/src"));
        copyFolder(m_project->at(".ctx"), m_project->at("vendor/.ctx"));
        QCOMPARE(verdicts({"vendor/" + m_file}), QStringList({"vendor/" + m_file + " moved", "1"}));
    }

    void followsNoLink_data()
    {
        QTest::addColumn<QString>("linked");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("file") << m_file << "unreadable";
        QTest::newRow("sidecar") << sidecarPathOf(m_file) << "unreadable";
        QTest::newRow("folder") << "src" << "unreadable";
        QTest::newRow("store") << ".ctx" << "pack_damaged";
        QTest::newRow("objects") << ".ctx/objects" << "pack_damaged";
    }

    void followsNoLink()
    {
#ifndef Q_OS_UNIX
        QSKIP("QFile::link() makes no symbolic link here");
#endif
        QFETCH(QString, linked);
        QFETCH(QString, verdict);
        QCOMPARE(cairn({"attest", m_file}).exitCode, 0);
        const QString elsewhere = m_project->outside("elsewhere");
        QVERIFY(QDir().mkpath(elsewhere)
                && QDir().rename(m_project->at(linked), elsewhere + "/real"));
        QVERIFY(QFile::link(elsewhere + "/real", m_project->at(linked)));
        const QMap<QString, QByteArray> before = filesUnder(elsewhere);

        QCOMPARE(verdicts({m_file}), QStringList({m_file + ' ' + verdict, "1"}));
        QCOMPARE(verdicts({"."}).last(), "1");
        QCOMPARE(verdicts({"src"}).last(), "1");
        QCOMPARE(cairn({"attest", m_file, "--force", "--notes", "new"}).exitCode, 1);
        QVERIFY(filesUnder(elsewhere) == before);
    }

    void theDemoShowsEachCaseWithoutAKeyOfTheUsers()
    {
        const Program demo{QString::fromUtf8(cairn({"demo"}).out).trimmed()};
        const QStringList expected = {"tally/split.py unknown_signer", "test_split.py verified",
                                      "web/split.test.js modified", "1"};
        QCOMPARE(verdictsIn(demo({"verify", ".", "--json"})), expected);
        QVERIFY(!QFile::exists(identityFile()) && !QFile::exists(TrustList::usersFile()));
        const QMap<QString, QByteArray> before = filesUnder(demo.folder);
        QCOMPARE(cairn({"demo"}).exitCode, 0);
        QVERIFY(filesUnder(demo.folder) == before);
    }
};

CAIRN_TEST(TestVerifyCommands);
#include "tst_verifycommands.moc"

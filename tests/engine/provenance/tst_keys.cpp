#include "support/testing.h"

#include "engine/base/userfolders.h"
#include "engine/provenance/identity.h"
#include "engine/provenance/trust.h"

using namespace cairn;
using namespace cairn::testing;

class TestKeys : public QObject
{
    Q_OBJECT

    static Signer newSigner(const QString &name)
    {
        return {name, PrivateKey::generate()->publicKey()};
    }

private slots:
    void init() { QDir(userfolders::data()).removeRecursively(); }

    void verifiesOnlyWhatThatKeySigned()
    {
        const PrivateKey key = *PrivateKey::generate();
        const QByteArray signature = *key.sign("message");
        QVERIFY(key.publicKey().verifies("message", signature));
        QVERIFY(!key.publicKey().verifies("massage", signature));
        QVERIFY(!newSigner({}).key.verifies("message", signature));
        QVERIFY(!PublicKey().verifies("message", signature));
        for (qsizetype i = 0; i < signature.size(); ++i) {
            QByteArray altered = signature;
            altered[i] = char(altered[i] ^ 1);
            QVERIFY(!key.publicKey().verifies("message", altered));
        }
    }

    void keepsTheIdentityPrivateAndTrustsIt()
    {
        QVERIFY_ERROR(loadIdentity(), ErrorCode::NotFound);
        QVERIFY_ERROR(createIdentity(" "), ErrorCode::Invalid);
        const Result<Identity> made = createIdentity("Revisão\nde código");
        QVERIFY_OK(made);
        QVERIFY(loadIdentity()->signer() == (Signer{"Revisão de código", made->key.publicKey()}));
        QVERIFY(TrustList::ofUser()->find(made->key.publicKey()));
#ifdef Q_OS_UNIX
        QCOMPARE(QFile::permissions(identityFile()) & 0x0077, 0);
        QFile::setPermissions(identityFile(), QFile::ReadOwner | QFile::ReadOther);
        QVERIFY_ERROR(loadIdentity(), ErrorCode::Unsafe);
#endif
    }

    void neverLosesAKey()
    {
        QVERIFY_OK(createIdentity("First"));
        const QByteArray first = contentsOf(identityFile());
        QVERIFY_ERROR(createIdentity("Second"), ErrorCode::AlreadyExists);
        QCOMPARE(contentsOf(identityFile()), first);

        QVERIFY_OK(createIdentity("Second", ExistingIdentity::Retire));
        plant(identityFile(), "no key at all");
        QVERIFY(!loadIdentity());
        QVERIFY_ERROR(createIdentity("Third"), ErrorCode::AlreadyExists);
        QVERIFY_OK(createIdentity("Third", ExistingIdentity::Retire));
        const QMap<QString, QByteArray> kept = filesUnder(QFileInfo(identityFile()).path());
        QCOMPARE(kept.keys(), QStringList({"key.pem", "retired-1.pem", "retired-2.pem"}));
        QCOMPARE(kept["retired-1.pem"], first);
    }

    void addsRenamesAndRemovesTrustedKeys()
    {
        const QString file = TrustList::usersFile();
        const Signer one = newSigner("Release");
        const Signer other = newSigner("release");
        QVERIFY_OK(TrustList::add(file, {one, other}));
        QVERIFY_ERROR(TrustList::remove(file, "Release"), ErrorCode::Ambiguous);
        QVERIFY_ERROR(TrustList::remove(file, one.key.fingerprint().hex().left(4)),
                      ErrorCode::NotFound);

        QVERIFY_OK(TrustList::add(file, {{"Nightly", other.key}}));
        QCOMPARE(TrustList::ofUser()->signers().size(), 2);
        QVERIFY_OK(TrustList::remove(
            file, "SHA256:" + spacedFingerprint(one.key.fingerprint()).toUpper()));
        QVERIFY(TrustList::ofUser()->signers() == (QList<Signer>{{"Nightly", other.key}}));
    }

    void readsKeysAsPeopleSaveThem_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("lineEnd");
        QTest::addColumn<bool>("utf16");
        QTest::newRow("byte order mark") << QString(QChar(0xfeff)) << "\n" << false;
        QTest::newRow("in a mail") << "Here is the key:\n\n" << "  \r\n   " << false;
        QTest::newRow("redirected in PowerShell") << QString(QChar(0xfeff)) << "\r\n" << true;
    }

    void readsKeysAsPeopleSaveThem()
    {
        QFETCH(QString, before);
        QFETCH(QString, lineEnd);
        QFETCH(bool, utf16);
        const Signer signer = newSigner("Integração");
        const QString text =
            before + QString::fromUtf8(publicKeyText(signer)).replace('\n', lineEnd);
        const QTemporaryDir folder;
        const QByteArray bytes =
            utf16 ? QByteArray(reinterpret_cast<const char *>(text.utf16()), text.size() * 2)
                  : text.toUtf8();
        QVERIFY(readPublicKeys(plant(folder.filePath("key.pem"), bytes)).valueOr({})
                == QList{signer});
    }

    void refusesAListWithAnythingButPublicKeys()
    {
        const QTemporaryDir folder;
        const QByteArray good = publicKeyText(newSigner("Good"));
        const auto read = [&folder](const QByteArray &text) {
            return readPublicKeys(plant(folder.filePath("keys.pem"), text));
        };
        QVERIFY_ERROR(read("ssh-ed25519 AAAA"), ErrorCode::Invalid);
        QVERIFY_ERROR(read(good + good.chopped(30)), ErrorCode::Invalid);
        QVERIFY_ERROR(read(good + NamedPem{{}, "PUBLIC KEY", "another kind"}.text()),
                      ErrorCode::Unsupported);
        QVERIFY_ERROR(read(NamedPem{{}, "PRIVATE KEY", PrivateKey::generate()->der()}.text()),
                      ErrorCode::Invalid);

        const QByteArray broken = contentsOf(folder.filePath("keys.pem"));
        QVERIFY(!TrustList::add(folder.filePath("keys.pem"), {newSigner("New")}));
        QCOMPARE(contentsOf(folder.filePath("keys.pem")), broken);
    }
};

CAIRN_TEST(TestKeys);
#include "tst_keys.moc"

#include "teammate.h"

#include "support/fakekeys.h"

#include "engine/care/sharing/bundle.h"
#include "engine/care/sharing/pull.h"

#include <QtEndian>

#include <zip.h>

using namespace cairn;
using namespace cairn::testing;

class TestBundle : public QObject
{
    Q_OBJECT

    std::optional<Teammate> m_sender;
    ObjectId m_pack;
    QString m_bundle;

    void putEntry(const QString &name, const QByteArray &bytes) const
    {
        zip_t *zip = zip_open(qUtf8Printable(m_bundle), 0, nullptr);
        QVERIFY(zip);
        zip_file_add(zip, qUtf8Printable(name),
                     zip_source_buffer(zip, bytes.data(), size_t(bytes.size()), 0),
                     ZIP_FL_OVERWRITE);
        QCOMPARE(zip_close(zip), 0);
    }

private slots:
    void init()
    {
        m_sender.emplace();
        m_pack = m_sender->importRun("one");
        m_bundle = m_sender->outside("evidence.cairn");
        QVERIFY_EXIT(m_sender->cairn({"bundle", m_bundle, "--all"}), 0);
    }

    void itOpensWithoutGit()
    {
        const QTemporaryDir desk;
        const Program auditor{.folder = desk.path(), .environment = {{"PATH", desk.path()}}};
        QCOMPARE(auditor({"pull", m_bundle}).out, "Received 1 pack.\n");
        QVERIFY_EXIT(auditor({"show", m_pack.hex()}), 0);
        QVERIFY_EXIT(auditor({"cat", m_pack.hex(), "--source"}), 1);
        QVERIFY(auditor({"pull", "origin"}).err.contains("git program is not installed"));

        QVERIFY_EXIT(m_sender->cairn({"bundle", m_bundle, "--all", "--with-source"}), 0);
        QVERIFY_EXIT(auditor({"pull", m_bundle}), 0);
        QVERIFY_EXIT(auditor({"cat", m_pack.hex(), "--source"}), 0);
    }

    void aSecretBlocksIt()
    {
        const QByteArray before = contentsOf(m_bundle);
        m_sender->import(MadeUpSession("leaky").prompt(fakeKey("ghp_", 36)));
        QVERIFY_EXIT(m_sender->cairn({"bundle", m_bundle, "--all"}), 1);
        QCOMPARE(contentsOf(m_bundle), before);
    }

    void aChangedOrHugeObjectIsRefused()
    {
        const Teammate reader;
        const QString entry =
            "objects/" + openPack(m_sender->store(), m_pack)->run->objects().first().hex();
        putEntry(entry, QByteArray(2 * limits::MiB, 'x'));
        QCOMPARE(pullFrom(reader.root(), m_bundle)->refused.value(0).error.code,
                 ErrorCode::Damaged);
        QCOMPARE(pullFrom(reader.root(), m_bundle, {.maxPackBytes = limits::MiB})
                     ->refused.value(0)
                     .error.code,
                 ErrorCode::TooLarge);
        QCOMPARE(filesUnder(reader.root() + "/.ctx/objects").size(), 0);
    }

    void anObjectPastTwoGibibytesIsRefusedUnread()
    {
        // Only the zip's directory, which comes last, says that it is so large.
        constexpr qsizetype sizeBeforeName = 22;
        QByteArray zip = contentsOf(m_bundle);
        const qsizetype name = zip.lastIndexOf(QByteArray("objects/" + m_pack.hex().toLatin1()));
        QVERIFY(name > sizeBeforeName);
        qToLittleEndian(quint32(2 * limits::GiB + 1), zip.data() + name - sizeBeforeName);
        const Teammate reader;
        const Result<PullReport> pulled = pullFrom(reader.root(), plant(m_bundle, zip));
        QVERIFY_OK(pulled);
        const Error error = pulled->refused.value(0).error;
        QCOMPARE(error.code, ErrorCode::TooLarge);
        QVERIFY2(error.message.contains("2 GB"), qPrintable(error.message));
    }

    void aHugeListIsRefused()
    {
        putEntry("cairn-bundle.json",
                 "{\"version\": 1, \"packs\": [" + QByteArray("0,").repeated(1'000'000) + "0]}");
        QVERIFY_ERROR(openBundle(m_bundle), ErrorCode::TooLarge);
        putEntry("cairn-bundle.json", QByteArray(128 * limits::MiB + 1, ' '));
        QVERIFY_ERROR(openBundle(m_bundle), ErrorCode::TooLarge);
    }

    void namesInItAreNeverPaths()
    {
        const Teammate reader;
        putEntry("../escaped", "x");
        putEntry(
            "cairn-bundle.json",
            "\xEF\xBB\xBF{\"version\": 1,\r\n\"packs\": [{\"pack\": \"../escaped\"}, {\"pack\": \""
                + m_pack.hex().toUpper().toLatin1() + "\"}]}");
        const Result<PullReport> report = pullFrom(reader.root(), m_bundle);
        QVERIFY_OK(report);
        QCOMPARE(report->added, QList{m_pack});
        QCOMPARE(report->refused.value(0).name, "../escaped");
        QVERIFY(filesUnder(reader.outside(".")).keys().filter("escaped").isEmpty());
    }

    void otherFilesGetAClearError()
    {
        const QByteArray whole = contentsOf(m_bundle);
        putEntry("cairn-bundle.json", R"({"version": 2})");
        QVERIFY_ERROR(openBundle(m_bundle), ErrorCode::Unsupported);
        putEntry("cairn-bundle.json", "[]");
        QVERIFY_ERROR(openBundle(m_bundle), ErrorCode::Invalid);
        QVERIFY_ERROR(openBundle(plant(m_bundle, whole.first(whole.size() / 2))),
                      ErrorCode::Invalid);
        QVERIFY_ERROR(openBundle(m_bundle + ".gone"), ErrorCode::NotFound);
    }

    void noDamageGetsIntoTheStore()
    {
        const QByteArray whole = contentsOf(m_bundle);
        QRandomGenerator random(1);
        int refusals = 0;
        for (int turn = 0; turn < 25; ++turn) {
            QByteArray damaged = whole;
            damaged[random.bounded(int(whole.size()))] ^= 0x20;
            const QTemporaryDir desk;
            const Store store = *Store::create(desk.path());
            const Result<std::unique_ptr<Supply>> bundle = openBundle(plant(m_bundle, damaged));
            if (bundle)
                QVERIFY_OK(takeIn(store, **bundle, {}, {}));
            if (store.packs()->isEmpty())
                ++refusals;
            else
                QVERIFY_OK(checkObjects(store, *openPack(store, m_pack)->run));
        }
        QVERIFY(refusals > 0);
    }
};

CAIRN_TEST(TestBundle);
#include "tst_bundle.moc"

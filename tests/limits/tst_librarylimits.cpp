#include "engine/library/samplelibrary.h"
#include "refusal.h"

#include "engine/base/limits.h"
#include "engine/library/keyring.h"
#include "engine/library/tracker/directorysource.h"
#include "engine/library/tracker/publication.h"

#include <QJsonArray>

using namespace cairn;
using namespace cairn::testing;

/// Sizes are spelt out as the manual has them, so that a changed constant is noticed.
class TestLibraryLimits : public QObject
{
    Q_OBJECT

private slots:
    void path()
    {
        const SampleLibrary sample;
        const QString longest = "d/" + QString(511, u'é');
        QVERIFY_OK(sample.submit({putOf(longest, "a")}));
        QVERIFY_PAST_LIMIT(sample.submit({putOf(longest + 'x', "a")}), "1024");
    }

    void submission()
    {
        QVERIFY_PAST_LIMIT(library::Submission::parse(QByteArray(64 * limits::MiB + 1, ' ')),
                           "64 MiB");
        const auto checked = [](int part, int labelBytes) {
            return library::Submission{
                .prefix = "d", .runId = QString(labelBytes, 'r'), .part = part}
                .check();
        };
        QVERIFY_OK(checked(99, 4096));
        QVERIFY_PAST_LIMIT(checked(100, 1), "100");
        QVERIFY_PAST_LIMIT(checked(0, 4097), "4096");
    }

    void allowedSecretsOfAFile()
    {
        library::Submission sent{
            .writerId = "w", .prefix = "d", .runId = "r", .changes = {putOf("d/a", "a")}};
        QSet<QString> &allowed = sent.changes.first().allowedSecrets;
        while (allowed.size() < 1000)
            allowed += QString::number(allowed.size());
        QVERIFY_OK(library::Submission::parse(sent.toJson()));
        allowed += "more";
        QVERIFY_PAST_LIMIT(library::Submission::parse(sent.toJson()), "1000");
    }

    void changesOfASync()
    {
        // Every file shares one text, and nothing is stored.
        struct CheckingLibrary : library::Library
        {
            Result<QJsonObject> call(const library::Operation &, const QJsonObject &,
                                     const library::CallOptions &) const override
            {
                return QJsonObject();
            }
            Result<QJsonObject> health() const override { return QJsonObject(); }
            Result<library::Receipt> submit(const library::Submission &submission) const override
            {
                CAIRN_TRY(submission.check());
                return library::Receipt();
            }
        } const target;
        library::Publication publication(target, "d");
        const QByteArray text(4'000'000, 'x');
        for (int i = 0; i <= 200; ++i)
            QVERIFY_OK(publication.receiver().take({.path = QString::number(i)}, text));
        library::SyncReport report;
        QVERIFY_PAST_LIMIT(publication.finish(report), "100");
    }

    void pathOfATrackedFile()
    {
        const QTemporaryDir folder;
        // With the prefix, 1,024 bytes.
        const QString longest = QString(QString(200, 'a') + '/').repeated(5) + QString(17, 'b');
        plant(folder.filePath("docs/" + longest), "a");
        plant(folder.filePath("docs/" + longest + 'b'), "a");
        library::DirectorySource source({.prefix = "d", .location = folder.filePath("docs")},
                                        folder.filePath("library"));
        const Result<library::SourceScan> scan = source.scan({});
        QVERIFY_OK(scan);
        QCOMPARE(scan->files.size(), 1);
        QCOMPARE(scan->files.first().path, longest);
        QCOMPARE(scan->skipped.value(0).reason, library::Skip::BadName);
    }

    void pattern()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.store.grep(QString(4096, 'a')));
        const QString pattern(4097, 'a');
        QVERIFY(pathsIn(sample.store.grep(pattern)).join(' ').remove(',').contains("4096"));
        QVERIFY(pathsIn(sample.store.glob(pattern)).join(' ').remove(',').contains("4096"));
    }

    void timeOfGrep()
    {
        const SampleLibrary sample;
        const auto within = [&sample](int seconds) {
            return sample.call("grep", {{"pattern", "a"}, {"timeout_seconds", seconds}});
        };
        QCOMPARE(within(60)["complete"].toBool(), true);
        QCOMPARE(within(61)["error"].toString(), "invalid");
    }

    void bytesOfAResult()
    {
        const SampleLibrary sample;
        QList<library::Change> files;
        for (int i = 0; i < 40; ++i)
            files += putOf(QString("d/%1").arg(i), QByteArray(900'000, 'z'));
        QVERIFY_OK(sample.submit(files));
        const QJsonObject cut = sample.call("grep", {{"pattern", "z"}, {"timeout_seconds", 60}});
        QCOMPARE(cut["stopped_by"].toString(), "max_bytes");
        QCOMPARE(cut["items"].toArray().size(), 32 * limits::MiB / 900'000);
    }

    void prefixesOfAKey()
    {
        const QTemporaryDir root;
        const library::KeyRing keys(root.path());
        library::Grant grant{.name = "reader", .scopes = {library::Scope::Read}};
        while (grant.prefixes.size() < 100)
            grant.prefixes += QString("p%1").arg(grant.prefixes.size());
        QVERIFY_OK(keys.create(grant));
        grant.prefixes += "more";
        QVERIFY_PAST_LIMIT(keys.create(grant), "100");
    }

    void ignoreFile()
    {
        const QTemporaryDir folder;
        plant(folder.filePath("docs/private.md"), "Not for all");
        plant(folder.filePath("docs/.cairnignore"), QByteArray(256 * limits::KiB + 1, '#'));
        library::DirectorySource source({.prefix = "d", .location = folder.filePath("docs")},
                                        folder.filePath("library"));
        const Result<library::SourceScan> scan = source.scan({});
        QVERIFY_OK(scan);
        QVERIFY(scan->files.isEmpty());
        QVERIFY(scan->skipped.value(0).detail.contains("256 KiB"));
    }
};

CAIRN_TEST(TestLibraryLimits);
#include "tst_librarylimits.moc"

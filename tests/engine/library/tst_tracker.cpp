#include "samplelibrary.h"

#include "support/fakekeys.h"

#include "engine/git/newhistory.h"
#include "engine/library/tracker/tracker.h"

#include <QJsonArray>

using namespace cairn;
using namespace cairn::library;
using namespace cairn::testing;

/// A source that is no directory. A null text cannot be read.
struct MadeUpSource final : Source
{
    QMap<QString, QByteArray> texts;
    Origin origin;

    Result<SourceScan> scan(const Progress &) override
    {
        SourceScan found{.origin = origin};
        for (const QString &path : texts.keys())
            found.files += SourceFile{path, {}};
        return found;
    }

    Result<QByteArray> read(const SourceFile &file) override
    {
        if (texts.value(file.path).isNull())
            return Error{ErrorCode::Io, "unreadable"};
        return texts.value(file.path);
    }
};

struct TrackedSample : SampleLibrary
{
    QTemporaryDir project;
    FolderList folders{folder.path()};
    std::optional<MadeUpSource> madeUp;
    Tracker tracker{folder.path(),
                    [this](const TrackedFolder &tracked,
                           const QString &root) -> Result<std::unique_ptr<Source>> {
                        if (madeUp)
                            return std::unique_ptr<Source>(std::make_unique<MadeUpSource>(*madeUp));
                        return openSource(tracked, root);
                    }};
    TrackedFolder docs{.name = "docs", .prefix = "d", .location = project.filePath("docs")};

    QString write(const QString &path, const QByteArray &text) const
    {
        return plant(docs.location + '/' + path, text);
    }
    SyncReport sync() { return tracker.sync(store).valueOr({}).value(0); }
    QStringList published() const { return pathsIn(store.glob("**")); }

    QMap<QString, QString> reasons() const
    {
        QMap<QString, QString> found;
        for (const Skipped &skipped : tracker.preview(docs).valueOr({}).skipped)
            found[skipped.path] = skipped.toJson().value("reason").toString();
        return found;
    }
};

class TestTracker : public QObject
{
    Q_OBJECT
    using Outcome = FolderHealth::Outcome;

private slots:
    void previewsWhatItPublishesAndWhyNotTheRest()
    {
        TrackedSample sample;
        sample.write(".gitignore", "\xef\xbb\xbf*.log\r\n!keep.log\r\n\r\n# built\r/out/\r\n");
        sample.write("src/.cairnignore", "private*");
        for (const char *path :
             {"src/main.rs", "Makefile", "keep.log", "src/out/a", "a.log", "out/a",
              "src/private.md", ".hidden/a", "node_modules/a.js", "draft.md", "bad\tname"})
            sample.write(path, "text\n");
        sample.write("image.png", QByteArray(4, '\0'));
        sample.write("latin.txt", "caf\xe9");
        sample.write("big.txt", QByteArray(5'000'001, 'x'));
        sample.write("key.txt", "use " + fakeKey("ghp_", 36));
        QVERIFY(QFile::link(plant(sample.project.filePath("outside"), "text"),
                            sample.docs.location + "/link"));
        sample.docs.excludes = QStringList{"draft.*"};

        const QMap<QString, QString> expected{
            {".gitignore", "hidden"},     {"src/.cairnignore", "hidden"},
            {".hidden/", "hidden"},       {"a.log", "ignored"},
            {"out/", "ignored"},          {"src/private.md", "ignored"},
            {"node_modules/", "ignored"}, {"draft.md", "ignored"},
            {"bad\tname", "bad_name"},    {"image.png", "not_text"},
            {"latin.txt", "not_text"},    {"big.txt", "too_large"},
            {"key.txt", "secret"},        {"link", "link"}};
        QCOMPARE(sample.reasons(), expected);
        QCOMPARE(sample.published(), QStringList());
        QVERIFY_OK(sample.folders.add(sample.docs));
        QCOMPARE(sample.sync().folder.health.outcome, Outcome::Success);
        QCOMPARE(sample.published(),
                 QStringList({"d/Makefile", "d/keep.log", "d/src/main.rs", "d/src/out/a"}));
    }

    void obeysGitsRulesFromAboveUnlessTheyIgnoreTheFolderItself()
    {
        const TrackedSample sample;
        QVERIFY_OK(createRepository(sample.project.path()));
        sample.write("a.md", "a");
        sample.write("b.tmp", "b");
        plant(sample.project.filePath(".gitignore"), "*.tmp\n");
        QCOMPARE(sample.reasons().keys(), QStringList{"b.tmp"});
        plant(sample.project.filePath(".gitignore"), "docs/\n");
        QCOMPARE(sample.reasons().keys(), QStringList());
    }

    void followsChangesAndLeavesOtherProducersAlone()
    {
        TrackedSample sample;
        QVERIFY_OK(sample.submit({putOf("d/foreign", "x")}));
        QVERIFY_OK(sample.folders.add(sample.docs));
        sample.write("a", "one");
        const QString gone = sample.write("b", "two");
        QCOMPARE(sample.sync().added, 2);
        QCOMPARE(sample.sync().folder.health.revision, 2);

        sample.write("a", "uno");
        QVERIFY(QFile::remove(gone));
        sample.write("b/c", "now a folder");
        const SyncReport report = sample.sync();
        QCOMPARE(
            QList({report.added, report.changed, report.deleted, report.folder.health.published}),
            QList<qint64>({1, 1, 1, 2}));
        QCOMPARE(textIn(sample.store.read("d/a")), "uno");

        const SampleLibrary replacement;
        QVERIFY_OK(sample.tracker.sync(replacement.store));
        QCOMPARE(pathsIn(replacement.store.glob("**")), QStringList({"d/a", "d/b/c"}));

        QVERIFY_OK(sample.folders.remove("docs"));
        QCOMPARE(sample.sync().deleted, 2);
        QCOMPARE(sample.published(), QStringList{"d/foreign"});
        QVERIFY(sample.folders.all()->isEmpty());
    }

    void withdrawsAFileThatGainsASecretUntilItIsAllowed()
    {
        TrackedSample sample;
        QVERIFY_OK(sample.folders.add(sample.docs));
        sample.write("a", "harmless");
        sample.sync();
        sample.write("a", fakeKey("ghp_", 36));
        const SyncReport report = sample.sync();
        QCOMPARE(sample.published(), QStringList());
        QVERIFY_OK(secrets::Allowed::setBelow(
            sample.folder.path(), report.preview.skipped.value(0).findings.value(0).fingerprint,
            true));
        sample.sync();
        QCOMPARE(textIn(sample.store.read("d/a")).toUtf8(), fakeKey("ghp_", 36));
    }

    void removesOnlyAfterACompleteScan()
    {
        TrackedSample sample;
        QVERIFY_OK(sample.folders.add(sample.docs));
        sample.write("a", "A");
        sample.write("b", "B");
        sample.sync();
        QVERIFY(QDir(sample.docs.location).removeRecursively());
        QCOMPARE(sample.sync().deletionsHeld, 2);
        const FolderHealth health = sample.folders.find("docs")->health;
        QCOMPARE(health.outcome, Outcome::Incomplete);
        QVERIFY(health.lastSuccess.isValid());

        sample.madeUp.emplace().texts = {{"a", QByteArray()}, {"c", "C"}};
        QCOMPARE(sample.sync().folder.health.outcome, Outcome::Incomplete);
        QCOMPARE(sample.published(), QStringList({"d/a", "d/b", "d/c"}));
        sample.madeUp->texts["a"] = "A";
        sample.madeUp->origin = {"https://git.example/r", "c1", ""};
        QCOMPARE(sample.sync().folder.health.outcome, Outcome::Success);
        QCOMPARE(sample.published(), QStringList({"d/a", "d/c"}));
        QCOMPARE(sample.store.stat("d/a")->origin.commit, "c1");
    }

    void aFolderTooLargeForOneSubmissionIsStillOneRevision()
    {
        TrackedSample sample;
        QVERIFY_OK(sample.folders.add(sample.docs));
        sample.madeUp.emplace();
        for (int i = 0; i <= limits::submissionOperations; ++i)
            sample.madeUp->texts[QString::number(i)] = "x";
        QCOMPARE(sample.sync().folder.health.revision, 1);
        QCOMPARE(sample.store.revisions()->value(0).operationCount,
                 limits::submissionOperations + 1);
    }

    void refusesFoldersThatCollide()
    {
        const TrackedSample sample;
        QVERIFY_OK(sample.folders.add(sample.docs));
        QVERIFY_ERROR(sample.folders.add({.name = "docs", .prefix = "e"}),
                      ErrorCode::AlreadyExists);
        QVERIFY_ERROR(sample.folders.add({.name = "inner", .prefix = "d/x"}),
                      ErrorCode::AlreadyExists);
        for (const char *name : {"a/b", "local-files", "", ".."})
            QVERIFY_ERROR(sample.folders.add({.name = name, .prefix = "e"}), ErrorCode::Invalid);
    }
};

CAIRN_TEST(TestTracker);
#include "tst_tracker.moc"

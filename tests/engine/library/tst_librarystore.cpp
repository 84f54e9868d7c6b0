#include "samplelibrary.h"

#include "engine/base/sqlite.h"

#include <QJsonArray>

#include <atomic>
#include <thread>

using namespace cairn;
using namespace cairn::library;
using namespace cairn::testing;

class TestLibraryStore : public QObject
{
    Q_OBJECT

private slots:
    void hashesTheNormalisedText()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.submit(
            {putOf("d/a", "a\r\nb\r"), putOf("d/empty", ""), putOf("d/bom", "\xef\xbb\xbfx")}));
        const Result<Document> file = sample.store.read("d/a");
        QVERIFY_OK(file);
        QCOMPARE(file->text, "a\nb\n");
        QCOMPARE(file->file.contentHash,
                 "sha256:911169ddaaf146aff539f58c26c489af3b892dff0fe283c1c264c65ae5aa59a2");
        QCOMPARE(file->file.lineCount, 2);
        QCOMPARE(sample.call("stat", {{"path", "d/empty"}})["line_count"].toInt(-1), 0);
        QCOMPARE(textIn(sample.store.read("d/bom")).toUtf8(), "\xef\xbb\xbfx");
        QVERIFY_ERROR(sample.store.stat("d"), ErrorCode::NotFound);
    }

    void refusesBadPathsAndArguments()
    {
        const SampleLibrary sample;
        for (const char *path :
             {"/a", "a/", "a//b", "a/./b", "a/../b", "a\tb", "a\x7f", "C:/a", ""})
            QVERIFY_ERROR(sample.store.stat(path), ErrorCode::Invalid);
        for (const QJsonObject &arguments :
             {QJsonObject{{"limit", 0}}, QJsonObject{{"limit", 5001}}, QJsonObject{{"limit", 1.5}},
              QJsonObject{{"limit", "5"}}, QJsonObject{{"user_id", "x"}}, QJsonObject{{"path", 3}},
              QJsonObject{{"revision", 1}}, QJsonObject{{"path", QString(1025, 'a')}}})
            QCOMPARE(sample.call("ls", arguments)["error"].toString(), "invalid");
        for (const char *glob : {"", "a//b", "a[b", "a**/b", "[z-a]"})
            QVERIFY_ERROR(sample.store.glob(glob), ErrorCode::Invalid);
    }

    void listsInFoldedOrderAndSaysWhenMoreExists()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.submit({putOf("d/b.md", ""), putOf("d/C/x.md", ""),
                                  putOf("d/a/y/z.txt", ""), putOf("d/a.txt", "")}));
        const LocalLibrary &store = sample.store;
        QCOMPARE(pathsIn(store.ls("d")), QStringList({"d/a", "d/a.txt", "d/b.md", "d/C"}));
        QCOMPARE(pathsIn(store.tree("d/a")), QStringList({"d/a/y", "d/a/y/z.txt"}));
        QCOMPARE(pathsIn(store.tree("", 1)), QStringList{"d"});
        QCOMPARE(pathsIn(store.ls("nothing")), QStringList());
        QCOMPARE(pathsIn(store.glob("**/*.md")), QStringList({"d/C/x.md", "d/b.md"}));
        QCOMPARE(pathsIn(store.glob("d/[!a]?md")), QStringList{"d/b.md"});
        QCOMPARE(pathsIn(store.glob("*.txt", "d")), QStringList());
        QCOMPARE(store.ls("d", {.limit = 4})->stoppedBy, "");
        QCOMPARE(store.ls("d", {.limit = 3})->stoppedBy, "limit");
        QCOMPARE(store.glob("**/*.md", "", {.limit = 2})->stoppedBy, "");
        QCOMPARE(store.glob("**/*.md", "", {.limit = 1})->stoppedBy, "limit");
        QCOMPARE(sample.call("tree", {}, {.replyBytes = 400})["stopped_by"].toString(),
                 "max_bytes");
    }

    void cutsReadsAtCharactersAndLineFeeds()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.submit({putOf("d/a", "aé\ftwo\nsecond\nthird")}));
        const QJsonObject cut = sample.call("read", {{"path", "d/a"}, {"max_bytes", 2}});
        QCOMPARE(cut["text"].toString(), "a");
        QCOMPARE(cut["stopped_by"].toString(), "max_bytes");
        QCOMPARE(cut["content_hash"].toString(), sample.store.stat("d/a")->file.contentHash);
        QCOMPARE(sample.store.readLines("d/a", 2, 3)->lines, QStringList({"second", "third"}));
        QCOMPARE(sample.store.readLines("d/a", 2, 3)->stoppedBy, "");
        const QJsonObject past =
            sample.call("read_lines", {{"path", "d/a"}, {"start_line", 3}, {"end_line", 9}});
        QCOMPARE(past["stopped_by"].toString(), "eof");
        QCOMPARE(past["end_line"].toInt(), 3);
        QVERIFY_ERROR(sample.store.readLines("d/a", 2, 1), ErrorCode::Invalid);
    }

    void resultsHaveTheKeysOfTheirSchemas()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.submit({putOf("d/a", "x")}));
        const QJsonObject offered{
            {"path", "d/a"}, {"pattern", "x"}, {"start_line", 1}, {"end_line", 1}};
        for (const Operation &operation : operations()) {
            QJsonObject arguments;
            for (const QString &name :
                 operation.inputSchema().value("required").toVariant().toStringList())
                arguments[name] = offered[name];
            QCOMPARE(sample.call(qPrintable(operation.name), arguments).keys(),
                     operation.outputSchema["properties"].toObject().keys());
        }
    }

    void appliesAllOrNothing()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.submit({putOf("d/a", "A"), putOf("d/b", "B"), putOf("d/sub/c", "C")}));
        const auto moveOf = [](const QString &key, const QString &to, const QByteArray &text) {
            return Change{.kind = Change::Kind::Move,
                          .sourceKey = key,
                          .path = to,
                          .expectedHash = ObjectId::of(text).ref()};
        };
        Change usurper = putOf("d/other", "");
        usurper.path = "d/a";
        for (const Change &bad : {usurper, putOf("d/a/below", ""), putOf("d/sub", ""),
                                  moveOf("d/a", "d/z", "not A"), moveOf("d/unknown", "d/z", "A")})
            QVERIFY_ERROR(sample.submit({deleteOf("d/b"), putOf("d/new", ""), bad}),
                          ErrorCode::Conflict);
        QVERIFY_ERROR(sample.submit({putOf("d/nul", QByteArray(1, '\0'))}), ErrorCode::Invalid);
        QVERIFY_ERROR(sample.submit({putOf("d/big", QByteArray(5'000'001, 'x'))}),
                      ErrorCode::TooLarge);
        QCOMPARE(pathsIn(sample.store.glob("**")), QStringList({"d/a", "d/b", "d/sub/c"}));

        const Result<Receipt> swapped = sample.submit(
            {moveOf("d/a", "d/b", "A"), moveOf("d/b", "d/a", "B"), deleteOf("d/unknown")});
        QVERIFY_OK(swapped);
        QCOMPARE(swapped->revision, 2);
        QCOMPARE(textIn(sample.store.read("d/a")), "B");
    }

    void partsBecomeOneRevision()
    {
        const SampleLibrary sample;
        QVERIFY(
            sample.store
                .submit(
                    {.prefix = "d", .runId = "r", .changes = {putOf("d/a", "A")}, .hasMore = true})
                ->isQueued);
        QCOMPARE(pathsIn(sample.store.glob("**")), QStringList());
        QVERIFY_ERROR(sample.store.submit({.prefix = "d", .runId = "other", .part = 1}),
                      ErrorCode::Conflict);
        const Result<Receipt> last = sample.store.submit(
            {.prefix = "d", .runId = "r", .changes = {putOf("d/b", "B")}, .part = 1});
        QVERIFY_OK(last);
        QCOMPARE(last->revision, 1);
        QCOMPARE(pathsIn(sample.store.glob("**")), QStringList({"d/a", "d/b"}));
    }

    void readsSubmissionsStrictly()
    {
        const Submission sent{.writerId = "w",
                              .prefix = "d",
                              .runId = "r",
                              .changes = {putOf("d/a", "\xef\xbb\xbf\"x\""),
                                          deleteOf("d/b"),
                                          {.kind = Change::Kind::Decision,
                                           .sourceKey = "c",
                                           .state = "skipped",
                                           .retryAfterSeconds = 2.5}},
                              .origin = {"https://git.example/r", "abc", "docs"}};
        const QByteArray json = sent.toJson();
        const Result<Submission> parsed = Submission::parse(json);
        QVERIFY_OK(parsed);
        QCOMPARE(parsed->toJson(), json);
        QCOMPARE(parsed->changes.first().text, sent.changes.first().text);
        const QList<std::pair<QByteArray, QByteArray>> spoilers{
            {"\"run_id\"", "\"user_id\""},
            {"\"delete\"", "\"erase\""},
            {"\"delete\"", "\"delete\",\"text\":\"\""},
            {"\"sequence\":0", "\"sequence\":null"},
            {"\\\"x", "\\ud800"},
            {"\"w\"", "7"},
            {"]}}", "]}} x"},
            {"]}}", "]"}};
        for (const auto &[good, bad] : spoilers)
            QVERIFY_ERROR(Submission::parse(QByteArray(json).replace(good, bad)),
                          ErrorCode::Invalid);
        const Submission many{.prefix = "d", .changes = QList<Change>(5001, deleteOf("d/a"))};
        QVERIFY_ERROR(Submission::parse(many.toJson()), ErrorCode::TooLarge);
    }

    void keepsRevisionsForTheirRetention()
    {
        const SampleLibrary sample;
        const LocalLibrary store(sample.folder.path(), {.revisions = 2});
        for (const char *text : {"one", "two", "three"})
            QVERIFY_OK(store.submit({.prefix = "d", .changes = {putOf("d/a", text)}}));
        QCOMPARE(textIn(store.read("d/a", {.revision = 2})), "two");
        QCOMPARE(pathsIn(store.grep("two", "", {.revision = 2})), QStringList{"d/a"});
        QCOMPARE(pathsIn(store.grep("two")), QStringList());
        QVERIFY_ERROR(store.read("d/a", {.revision = 1}), ErrorCode::Conflict);

        const LocalLibrary brief(sample.folder.path(), {.seconds = 0});
        QVERIFY_ERROR(brief.read("d/a", {.revision = 2}), ErrorCode::Conflict);
        QVERIFY_OK(store.dropHistory());
        QVERIFY_ERROR(store.read("d/a", {.revision = 2}), ErrorCode::Conflict);
        QCOMPARE(textIn(store.read("d/a", {.revision = 3})), "three");
        QCOMPARE((*Database::open(sample.folder.filePath("library.sqlite")))
                     .integer("SELECT count(*) FROM bodies")
                     .valueOr(0),
                 1);
    }

    void givesTheCommitThatAFileCameFrom()
    {
        const SampleLibrary sample;
        const Origin first{"https://git.example/r", "c1", "docs"};
        const Submission later{
            .prefix = "d", .isFullScan = true, .origin = {first.remote, "c2", "docs"}};
        QVERIFY_OK(sample.store.submit(
            {.prefix = "d", .changes = {putOf("d/x/a", "A")}, .origin = first}));
        QCOMPARE(sample.store.submit(later)->revision, 2);
        QCOMPARE(sample.store.submit(later)->revision, 2);
        QCOMPARE(sample.store.read("d/x/a", {.revision = 1})->origin,
                 Origin({first.remote, "c1", "docs/x/a"}));
        QCOMPARE(sample.store.readLines("d/x/a", 1, 1)->origin.commit, "c2");
        QVERIFY_OK(sample.submit({putOf("d/x/a", "edited")}));
        QVERIFY(sample.store.stat("d/x/a")->origin.isNull());
    }

    void noticesDamageAndANewerFormat()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.submit({putOf("d/a", "some text")}));
        Database raw = *Database::open(sample.folder.filePath("library.sqlite"));
        QVERIFY_OK(raw.run("UPDATE bodies SET body = ?", QByteArray("some test")));
        QVERIFY_ERROR(sample.store.read("d/a"), ErrorCode::Damaged);
        QCOMPARE(sample.store.grep("some")->stoppedBy, "catalog_mismatch");
        QVERIFY_OK(sample.submit({putOf("d/a", "some text")}));
        QCOMPARE(textIn(sample.store.read("d/a")), "some text");
        QVERIFY_OK(raw.script("PRAGMA user_version = 99"));
        QVERIFY_ERROR(LocalLibrary(sample.folder.path()).ls(""), ErrorCode::Unsupported);
    }

    void readersAreNeitherBlockedNorTorn()
    {
        const SampleLibrary sample;
        const auto publish = [&sample](int round) {
            QList<Change> changes;
            for (int i = 0; i < 20; ++i)
                changes += putOf("d/" + QString::number(i), "round " + QByteArray::number(round));
            return sample.submit(changes);
        };
        QVERIFY_OK(publish(1));
        Database writer = *Database::open(sample.folder.filePath("library.sqlite"));
        QVERIFY_OK(writer.transaction([&]() -> Result<void> {
            CAIRN_TRY(LocalLibrary(sample.folder.path()).grep("round"));
            return {};
        }));

        std::atomic<int> faults = 0;
        std::atomic<bool> isDone = false;
        std::vector<std::thread> readers(4);
        for (std::thread &reader : readers) {
            reader = std::thread([&] {
                do {
                    const Result<Matches> found = sample.store.grep("round");
                    const QString line = "round " + QString::number(found ? found->revision : 0);
                    if (!found || std::ranges::count(found->items, line, &Match::line) != 20
                        || textIn(sample.store.read("d/7", {.revision = found->revision})) != line)
                        ++faults;
                } while (!isDone);
            });
        }
        for (int round = 2; round <= 12; ++round)
            faults += publish(round) ? 0 : 1;
        isDone = true;
        for (std::thread &reader : readers)
            reader.join();
        QCOMPARE(faults.load(), 0);
    }
};

CAIRN_TEST(TestLibraryStore);
#include "tst_librarystore.moc"

#include "madeuprun.h"
#include "support/testing.h"

#include "engine/base/jsonreader.h"
#include "engine/runs/drafts.h"
#include "engine/runs/filechange.h"

using namespace cairn;
using namespace cairn::testing;

class TestPack : public QObject
{
    Q_OBJECT

private slots:
    void keepsEveryDetail()
    {
        const MadeUpRun made = detailedRun();
        const ObjectId pack = made.storeIn(m_store);
        const Result<OpenRun> opened = openPack(m_store, pack);
        QVERIFY_OK(opened);
        QCOMPARE(storeRun(m_store, *opened->run, *opened->content).valueOr({}), pack);

        const Step &step = opened->run->steps[0];
        QVERIFY(step.effects == made.run.steps[0].effects);
        QVERIFY(step.standing == made.run.steps[0].standing);
        QCOMPARE(step.exitCode.value_or(-1), 0);
        QCOMPARE(step.childRun, "made-up:s/helper");
        QCOMPARE(opened->run->prompts[1].beforeStep, 1);
        QCOMPARE(opened->run->details->source.unknownRecords.value("novelty"), 3);
        QCOMPARE(opened->run->usage()->total(), 110);
    }

    void writesCanonicalJson()
    {
        const QByteArray manifest = *m_store.read(detailedRun().storeIn(m_store));
        QCOMPARE(JsonReader(manifest).readCanonical(), manifest);
    }

    void readsDetailsOfALaterVersionAsAPlainPack()
    {
        const QByteArray manifest =
            "{\"cairn\":{\"steps\":7,\"version\":2},\"steps\":[{\"tool\":\"dig\"}]}";
        plant(m_store.objectPath(ObjectId::of(manifest)), manifest);
        const Result<OpenRun> opened = openPack(m_store, ObjectId::of(manifest));
        QVERIFY_OK(opened);
        QVERIFY(!opened->run->details);
        QCOMPARE(opened->run->steps[0].tool, "dig");
        QVERIFY_ERROR(forkPack(m_store, opened->pack), ErrorCode::Unsupported);
    }

    void tellsDamageFromAbsence()
    {
        const MadeUpRun made = MadeUpRun("lost").prompt("only here");
        const ObjectId pack = made.storeIn(m_store);
        QVERIFY_OK(checkObjects(m_store, made.run));
        QVERIFY(QFile::remove(m_store.objectPath(ObjectId::of("only here"))));
        QVERIFY_ERROR(checkObjects(m_store, made.run), ErrorCode::Damaged);
        QVERIFY(QFile::remove(m_store.objectPath(pack)));
        QVERIFY_ERROR(openPack(m_store, pack), ErrorCode::Damaged);
        QVERIFY(QFile::remove(m_store.packPath(pack)));
        QVERIFY_ERROR(openPack(m_store, pack), ErrorCode::NotFound);
    }

    void countsOnlyFilesThatWereWritten()
    {
        using Kind = FileEffect::Kind;
        MadeUpRun made = MadeUpRun("files").call("a", "1").call("b", "2");
        made.run.steps[0].effects = {{Kind::Read, "read"},
                                     {Kind::Edit, "old", "new"},
                                     {Kind::Delete, "gone"},
                                     {Kind::Outside, "other"}};
        made.run.steps[1].effects = {{Kind::Create, "refused"}};
        made.run.steps[1].outcome = Outcome::Failed;
        QCOMPARE(made.run.filesWritten(), 1);
        const QList<TouchedFile> files = made.run.touchedFiles();
        QCOMPARE(files.size(), 5);
        QVERIFY(files[1].path == "old" && files[1].deleted);
        QCOMPARE(files[4].failedAt, QList{1});
    }

    void showsAChangeAsADiff()
    {
        MemoryContent content;
        const auto shown = [&content](const FileChange &change) {
            return unifiedDiff(
                *diffOf({.kind = FileEffect::Kind::Edit, .change = content.keep(change.encode())},
                        content));
        };
        QCOMPARE(shown({.replacements = {{"a\nb", "a\nc"}}}), "@@\n a\n-b\n+c\n");
        QCOMPARE(shown({.landed = {{7, 9, {}, {" a", "+c"}}}}), "@@ -7,1 +9,2 @@\n a\n+c\n");
        QCOMPARE(unifiedDiff(*diffOf(
                     {.kind = FileEffect::Kind::Create, .after = content.keep("new")}, content)),
                 "@@ -0,0 +1,1 @@\n+new\n\\ No newline at end of file\n");
    }

private:
    static MadeUpRun detailedRun()
    {
        MadeUpRun made =
            MadeUpRun("s").prompt("first").call("Edit", "a<b", "done").prompt("second");
        const ObjectId text = made.content->keep("text");
        const Standing standing{true, true, 2};
        Step &step = made.run.steps[0];
        step.action = Action::Write;
        step.outcome = Outcome::Succeeded;
        step.outputCut = true;
        step.standing = standing;
        step.exitCode = 0;
        step.command = text;
        step.cwd = "/sub";
        step.childRun = "made-up:s/helper";
        step.commit = "abc1234";
        step.effects = {{FileEffect::Kind::Edit, "/a", "/b", text, text, text, 1, 2, 3}};
        made.run.prompts[0].standing = standing;
        made.run.prompts[0].time = made.run.created;

        RunDetails &details = *made.run.details;
        details = {"made-up",
                   1,
                   "s",
                   "sub",
                   "Agent",
                   "1.0",
                   "Title",
                   "made-up:p",
                   "made-up:f",
                   "/cwd",
                   "main",
                   "c0ffee",
                   "url",
                   made.run.created,
                   details.requests,
                   {text, 4, {text}, 9, 1, {{"novelty", 3}}},
                   true};
        details.requests += Request{"r", "m", 1, {1, 2, 3, 4}, standing};
        return made;
    }

    QTemporaryDir m_project;
    Store m_store = *Store::create(m_project.path());
};

CAIRN_TEST(TestPack);
#include "tst_pack.moc"

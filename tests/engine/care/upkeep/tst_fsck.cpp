#include "grownproject.h"

#include "engine/base/sqlite.h"
#include "engine/runs/drafts.h"

using namespace cairn;
using namespace cairn::testing;

class TestFsck : public QObject
{
    Q_OBJECT

    static QString catalogOf(const GrownProject &project)
    {
        const QDir caches(userfolders::projectCache(project.root()));
        return caches.filePath(caches.entryList({"catalog*.sqlite"}).first());
    }

private slots:
    void findsAndRepairsDamageToEachObject_data()
    {
        QTest::addColumn<bool>("removes");
        QTest::newRow("altered") << false;
        QTest::newRow("missing") << true;
    }

    void findsAndRepairsDamageToEachObject()
    {
        QFETCH(bool, removes);
        const GrownProject project;
        const QString objects = project.store().path() + "/objects/";
        const QMap<QString, QByteArray> sound = filesUnder(objects);
        // Nothing else in the store holds the end of a run's newest source.
        const QSet<ObjectId> onlyCopies = {
            project.runOf(project.packs[2]).details->source.chunks[0],
            project.runOf(project.other).details->source.chunks[0]};
        for (const auto &[name, bytes] : sound.asKeyValueRange()) {
            const ObjectId id = ObjectId::of(bytes);
            plant(objects + name, bytes.chopped(1) + '\1');
            if (removes)
                QVERIFY(QFile::remove(objects + name));
            const StoreHealth found = *checkStore(project.store());
            QCOMPARE(found.faults.size(), 1);
            QCOMPARE(found.faults.first().subject, id.hex());

            const StoreHealth mended = *repairStore(project.store());
            QCOMPARE(mended.repaired.size(), onlyCopies.contains(id) ? 0 : 1);
            if (onlyCopies.contains(id))
                plant(objects + name, bytes);
            QCOMPARE(filesUnder(objects), sound);
        }
    }

    void repairsALongRunsManifestFromWhatIsLeftOfIt()
    {
        GrownProject project;
        for (int i = 0; i < 6; ++i)
            project.grow(100'000);
        const ObjectId pack = project.import(project.transcript());
        QVERIFY(project.runOf(pack).details->source.chunks.size() > 1);
        plant(project.store().objectPath(pack), project.store().read(pack)->chopped(100));
        QCOMPARE(project.cairn({"fsck"}).exitCode, 1);
        QCOMPARE(project.cairn({"fsck", "--repair"}).exitCode, 0);
        QVERIFY(project.store().isIntact(pack));
    }

    void repairsASourceFromTheAgentsOwnTranscript()
    {
        GrownProject project;
        plant(project.store().objectPath(project.runOf(project.packs[2]).details->source.chunks[0]),
              "");
        QCOMPARE(project.faults(), "source");
        plant(project.outside("claude/projects/orchard/grown.jsonl"), contentsOf(project.grow()));
        Program program = project.program();
        program.environment["CLAUDE_CONFIG_DIR"] = project.outside("claude");
        QCOMPARE(program({"fsck", "--repair"}).exitCode, 0);
        QCOMPARE(project.listed().size(), 4);
    }

    void repairsFromARemote()
    {
        const GrownProject project;
        const QString remote = project.outside("remote.git");
        QCOMPARE(QProcess::execute("git", {"init", "-q", "--bare", remote}), 0);
        QCOMPARE(project.cairn({"push", remote, project.other.hex(), "--yes"}).exitCode, 0);
        const Run run = project.runOf(project.other);
        const QString source = project.store().objectPath(run.details->source.chunks[0]);
        plant(source, "");
        plant(project.store().objectPath(run.prompts[0].content), "");
        QCOMPARE(project.cairn({"fsck", "--repair"}).exitCode, 1);
        QCOMPARE(project.faults(), "object source");

        const Finished unreachable = project.cairn({"fsck", "--from", project.outside("none.git")});
        QCOMPARE(unreachable.exitCode, 1);
        QVERIFY(!unreachable.err.isEmpty());
        const QJsonObject mended = project.cairn({"fsck", "--from", remote, "--json"}).json();
        QCOMPARE(mended["repaired"][0]["kind"].toString(), "object");
        QCOMPARE(project.faults(), "source"); // It was never sent.
    }

    void aPulledPackMayLackItsSource()
    {
        const GrownProject project;
        const QString source =
            project.store().objectPath(project.runOf(project.other).details->source.chunks[0]);
        QVERIFY(QFile::remove(plant(source, "")));
        QCOMPARE(project.faults(), "source");
        QVERIFY_OK(holdPacks(project.store(), {project.other}, Hold::Pulled));
        QCOMPARE(project.faults(), "");
    }

    void findsAndDropsBadCaches_data()
    {
        QTest::addColumn<QByteArray>("sql");
        QTest::newRow("no database") << QByteArray();
        QTest::newRow("wrong value") << QByteArray("UPDATE packs SET title = 'another'");
        QTest::newRow("broken index") << QByteArray("DELETE FROM texts_data WHERE id > 10");
    }

    void findsAndDropsBadCaches()
    {
        QFETCH(QByteArray, sql);
        const GrownProject project;
        if (sql.isEmpty())
            plant(catalogOf(project), QByteArray(9000, 'x'));
        else
            QVERIFY_OK(Database::open(catalogOf(project))->script(sql.constData()));
        QCOMPARE(project.faults(), "cache");
        QCOMPARE(project.cairn({"fsck", "--repair"}).exitCode, 0);
        QVERIFY(project.cairn({"search", GrownProject::word}).out.contains("Plan for"));
    }

    void removesAnAlteredLeftoverButNeverADraft()
    {
        const GrownProject project;
        plant(project.store().objectPath(ObjectId::of("one")), "other");
        const QString draft = plant(*forkPack(project.store(), project.other), "{");
        QCOMPARE(project.faults(), "leftover draft");
        QCOMPARE(project.cairn({"fsck", "--repair"}).exitCode, 1);
        QCOMPARE(project.faults(), "draft");
        QCOMPARE(contentsOf(draft), "{");
    }
};

CAIRN_TEST(TestFsck);
#include "tst_fsck.moc"

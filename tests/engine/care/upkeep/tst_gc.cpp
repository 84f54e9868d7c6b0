#include "grownproject.h"

#include "engine/care/upkeep/cleanup.h"
#include "engine/git/newhistory.h"
#include "engine/runs/drafts.h"
#include "engine/store/batch.h"

#include <QDateTime>

using namespace cairn;
using namespace cairn::testing;

class TestGc : public QObject
{
    Q_OBJECT

    const QStringList m_gc = {"gc", "--yes", "--json"};

private slots:
    void dropsSupersededPacksAfterAPreview()
    {
        const GrownProject project;
        const qint64 before = measureStore(project.store())->bytes;
        const QJsonObject preview = project.cairn({"gc", "--dry-run", "--json"}).json();
        QCOMPARE(preview["packs"].toArray().size(), 2);
        QCOMPARE(project.cairn({"gc"}).exitCode, 1);
        QCOMPARE(project.listed().size(), 4);

        QCOMPARE(project.cairn(m_gc).json()["bytes"], preview["bytes"]);
        QCOMPARE(measureStore(project.store())->bytes, before - preview["bytes"].toInteger());
        QCOMPARE(project.listed(), (QSet{project.packs[2], project.other}));
        QCOMPARE(project.faults(), "");
    }

    void keepsWhatIsNamed_data()
    {
        QTest::addColumn<QString>("how");
        QTest::addColumn<QString>("hold");
        QTest::newRow("a sidecar that is gone") << "attest" << "attested";
        QTest::newRow("someone else's, on disk") << "sidecar" << "attested";
        QTest::newRow("someone else's, in git") << "commit" << "attested";
        QTest::newRow("a report") << "report" << "cited";
        QTest::newRow("a draft") << "fork" << "cited";
        QTest::newRow("a remote") << "push" << "pushed";
        QTest::newRow("a pull") << "pull" << "pulled";
    }

    void keepsWhatIsNamed()
    {
        QFETCH(QString, how);
        QFETCH(QString, hold);
        const GrownProject project;
        const QString pack = project.packs[0].hex();
        const QString sidecar = GrownProject::file + ".ctx.json";
        if (how == "report") {
            QCOMPARE(project.cairn({"report", "--pack", pack}).exitCode, 0);
        } else if (how == "fork") {
            QVERIFY_OK(forkPack(project.store(), project.packs[0]));
        } else if (how == "push" || how == "pull") {
            const QString remote = project.outside("remote.git");
            QCOMPARE(QProcess::execute("git", {"init", "-q", "--bare", remote}), 0);
            QCOMPARE(project.cairn({"push", remote, pack, "--yes"}).exitCode, 0);
            if (how == "pull") {
                QVERIFY(QDir(project.store().path() + "/holds").removeRecursively());
                QCOMPARE(project.cairn(m_gc).json()["packs"].toArray().size(), 2);
                QCOMPARE(project.cairn({"pull", remote}).exitCode, 0);
            }
        } else {
            QCOMPARE(project.cairn({"attest", GrownProject::file, "--pack", pack}).exitCode, 0);
            if (how != "attest")
                QVERIFY(QDir(project.store().path() + "/holds").removeRecursively());
            if (how == "commit") {
                QVERIFY_OK(createRepository(project.root()));
                QVERIFY_OK(
                    addCommit(project.root(),
                              {{sidecar}, "Test", "test@example.org", Timestamp::now(), "Attest"}));
            }
            if (how != "sidecar")
                QVERIFY(QFile::remove(project.root() + '/' + sidecar));
        }
        QCOMPARE(project.cairn(m_gc).json()["kept"][0]["holds"].toArray(), QJsonArray{hold});
        QCOMPARE(project.listed(), (QSet{project.packs[0], project.packs[2], project.other}));
        QCOMPARE(project.faults(), "");
    }

    void keepsWhatTheNewestPackLacks()
    {
        const GrownProject rewritten;
        rewritten.import(
            plant(rewritten.transcript(), MadeUpSession("grown").conversation(9, 900)));
        QCOMPARE(previewCleanup(rewritten.store())->kept.size(), 3);

        const GrownProject damaged;
        plant(damaged.store().objectPath(damaged.runOf(damaged.packs[2]).steps.last().output), "?");
        QCOMPARE(previewCleanup(damaged.store())->kept.size(), 2);
    }

    void dropsOnlyWhatWasPreviewedAndCanStillGo()
    {
        GrownProject project;
        const Cleanup preview = *previewCleanup(project.store());
        QVERIFY_OK(holdPacks(project.store(), {project.packs[0]}, Hold::Cited));
        project.import(project.grow());
        const Cleanup done = *cleanUp(project.store(), preview);
        QCOMPARE(done.removal.packs.size(), 1);
        QCOMPARE(done.removal.packs.first().id, project.packs[1]);
    }

    void sparesNewLeftovers()
    {
        const GrownProject project;
        const QString fresh = plant(project.store().objectPath(ObjectId::of("fresh")), "fresh");
        QFile old(plant(project.store().objectPath(ObjectId::of("old")), "old"));
        QVERIFY(old.open(QIODevice::Append));
        QVERIFY(
            old.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        old.close();
        QCOMPARE(project.cairn(m_gc).json()["leftovers"].toInt(), 1);
        QVERIFY(QFile::exists(fresh) && !old.exists());
    }

    void waitsForABatchThatReliesOnWhatItWouldDrop()
    {
        const GrownProject project;
        const QByteArray chunk =
            *project.store().read(project.runOf(project.packs[0]).details->source.chunks.first());
        std::unique_ptr<Batch> batch = *Batch::begin(project.store());
        Run run;
        run.systemPrompt = *batch->put(chunk); // It is in place, and so is not written again.

        int looks = 0;
        const Progress impatient{.isCancelled = [&looks] { return ++looks > 3; }};
        QVERIFY_ERROR(lockForSweep(project.store(), impatient), ErrorCode::Cancelled);
        const std::unique_ptr<QProcess> gc = project.program().start(m_gc);
        QVERIFY_OK(putManifest(*batch, run, MemoryContent()));
        QVERIFY_OK(batch->commit());
        batch.reset();
        QCOMPARE(Program::finish(*gc).json()["packs"].toArray().size(), 2);
        QCOMPARE(project.faults(), "");
    }

    void isSafeBesideImports()
    {
        GrownProject project;
        const QByteArray first = contentsOf(project.transcript());
        for (int round = 0; round < 8; ++round) {
            // The short copy brings back the very objects that are being dropped.
            const std::unique_ptr<QProcess> importing =
                project.program().start({"import", "--force", project.grow(20'000),
                                         plant(project.outside("short.jsonl"), first)});
            QCOMPARE(project.cairn(m_gc).exitCode, 0);
            QCOMPARE(Program::finish(*importing).exitCode, 0);
            QCOMPARE(project.faults(), "");
        }
    }

    void survivesAKillAtEveryWrite()
    {
        if (!Program::canInjectFaults())
            QSKIP("Faults can be injected only on Linux");
        QSet<qsizetype> packCounts;
        for (int change = 1;; ++change) {
            const GrownProject project;
            const Finished faulted = project.program().killedAt(change)(m_gc);
            packCounts += project.listed().size();
            QCOMPARE(project.faults(), "");
            QCOMPARE(project.cairn(m_gc).exitCode, 0);
            QCOMPARE(project.listed(), (QSet{project.packs[2], project.other}));
            if (!faulted.killed)
                break;
        }
        QCOMPARE(packCounts, (QSet<qsizetype>{2, 3, 4}));
    }
};

CAIRN_TEST(TestGc);
#include "tst_gc.moc"

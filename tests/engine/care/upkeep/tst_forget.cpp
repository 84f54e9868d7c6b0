#include "grownproject.h"

#include "engine/base/sqlite.h"
#include "engine/care/sharing/mirror.h"
#include "engine/care/upkeep/forgetting.h"
#include "engine/runs/drafts.h"
#include "engine/transcripts/follower.h"

using namespace cairn;
using namespace cairn::testing;

class TestForget : public QObject
{
    Q_OBJECT

private slots:
    void previewsAndAsksFirst()
    {
        const GrownProject project;
        QCOMPARE(project.cairn({"attest", GrownProject::file}).exitCode, 0);
        const auto before = filesUnder(project.store().path());
        const QString id = project.packs[0].shortHex();
        const QJsonObject preview = project.cairn({"forget", id, "--dry-run", "--json"}).json();
        QCOMPARE(preview["packs"].toArray().size(), 3);
        QCOMPARE(preview["holds"].toArray(), QJsonArray{"attested"});
        QCOMPARE(preview["done"].toBool(true), false);

        const Finished unanswered = project.cairn({"forget", id});
        QCOMPARE(unanswered.exitCode, 1);
        QVERIFY(unanswered.out.contains("will no longer verify"));
        QCOMPARE(project.cairn({"forget", "claude-code:nobody", "--yes"}).exitCode, 2);
        QCOMPARE(project.cairn({"forget", "", "--yes"}).exitCode, 2);
        QCOMPARE(filesUnder(project.store().path()), before);

        Program answering = project.program();
        answering.input = "y\n";
        QCOMPARE(answering({"forget", id}).exitCode, 0);
        QCOMPARE(project.listed(), QSet{project.other});
    }

    void leavesNoTrace()
    {
        const GrownProject project;
        const Store &store = project.store();
        const QString run = project.runOf(project.packs[0]).details->id();
        const QString forked = *forkPack(store, project.packs[1]);
        const ObjectId fork = *finalizeDraft(store, forked, Timestamp::now());
        plant(*forkPack(store, fork), contentsOf(forked) + "no longer JSON");
        const QString unrelated = *forkPack(store, project.other);
        const QByteArray leftover = "left by a killed import: " + GrownProject::word;
        plant(store.objectPath(ObjectId::of(leftover)), leftover);
        QCOMPARE(project.cairn({"blame", GrownProject::file}).exitCode, 0);
        QVERIFY(project.cairn({"search", GrownProject::word})
                    .out.contains(project.packs[2].shortHex().toLatin1()));

        // Another process has the catalog open, and so its log stays.
        const QDir caches(userfolders::projectCache(project.root()));
        Result<Database> open =
            Database::open(caches.filePath(caches.entryList({"catalog*.sqlite"}).first()));
        QVERIFY_OK(open->script("UPDATE packs SET title = title || '.'"));
        QVERIFY(!project.traces().filter("-wal").isEmpty());

        QCOMPARE(project.cairn({"forget", run, "--yes"}).exitCode, 0);
        QCOMPARE(project.traces(), QStringList());
        QCOMPARE(project.listed(), QSet{project.other});
        QCOMPARE(listDrafts(store)->size(), 1);
        QVERIFY_OK(openDraft(store, unrelated));
        QCOMPARE(project.faults(), "");
    }

    void takesTheMirrorOfARemoteAndKeepsTheRunFromBeingPulled()
    {
        const GrownProject project;
        const QString remote = project.outside("remote.git");
        QCOMPARE(QProcess::execute("git", {"init", "-q", "--bare", remote}), 0);
        QCOMPARE(
            QProcess::execute("git", {"-C", remote, "config", "uploadpack.allowFilter", "true"}),
            0);
        QCOMPARE(project.cairn({"push", remote, "--all", "--yes"}).exitCode, 0);
        // Git compresses what it keeps, so traces() cannot see it.
        const auto isMirrored = [&project] {
            const QDir mirrors(mirrorsFolder(project.root()));
            QByteArray objects;
            for (const QString &name : mirrors.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                QProcess git;
                git.start("git", {"--git-dir", mirrors.filePath(name), "cat-file", "--batch",
                                  "--batch-all-objects"});
                objects += Program::finish(git).out;
            }
            return objects.contains(GrownProject::word);
        };
        QVERIFY(isMirrored());

        const Finished forgotten = project.cairn({"forget", project.packs[0].hex(), "--yes"});
        QVERIFY(forgotten.out.contains("Copies on remotes"));
        QVERIFY(!isMirrored());
        QVERIFY(project.cairn({"pull", remote}).out.contains("Left out"));
        QVERIFY(!isMirrored());
        QCOMPARE(project.listed(), QSet{project.other});
        QCOMPARE(project.traces(), QStringList());
    }

    void keepsTheRunOutUntilItIsAllowed()
    {
        GrownProject project;
        const QString run = project.runOf(project.packs[0]).details->id();
        Follower follower(project.store());
        follower.follow(project.grow());
        QCOMPARE(follower.poll().changed.size(), 1);
        QVERIFY_OK(forget(project.store(), {run}));

        QCOMPARE(follower.poll().dropped, QStringList{project.transcript()});
        follower.follow(project.grow());
        QVERIFY(follower.poll().changed.isEmpty());
        QVERIFY(follower.packAll().packed.isEmpty());
        const QStringList files = {project.transcript(), project.outside("other.jsonl")};
        QCOMPARE(changedTranscripts(project.store(), files), QStringList());
        const ImportReport report = *importTranscripts(project.store(), files, {}, Reread::All);
        QCOMPARE(report.runs.size(), 1);
        QCOMPARE(report.skipped.size(), 1);
        QVERIFY(QDir(userfolders::projectCache(project.root())).removeRecursively());
        QCOMPARE(project.cairn(QStringList{"import"} + files).exitCode, 0);
        QCOMPARE(project.cairn({"import", project.transcript()}).exitCode, 1);
        QCOMPARE(changedTranscripts(project.store(), files), QStringList());
        QCOMPARE(project.traces(), QStringList());

        QCOMPARE(project.cairn({"forget", "--allow-again", project.packs[1].shortHex()}).exitCode,
                 0);
        QVERIFY(forgottenKeys(project.store()).isEmpty());
        QVERIFY(project.store().hasPack(project.import(project.transcript())));
        QVERIFY_ERROR(allowAgain(project.store(), run), ErrorCode::NotFound);
    }

    void forgettingAForkLeavesItsParent()
    {
        const GrownProject project;
        const QSet<ObjectId> before = project.listed();
        const QString draft = *forkPack(project.store(), project.packs[2]);
        const ObjectId fork = *finalizeDraft(project.store(), draft, Timestamp::now());
        QVERIFY_OK(forget(project.store(), {fork.hex()}));
        QCOMPARE(project.listed(), before);
        QCOMPARE(project.faults(), "");
    }

    void aFollowedRunOutlivesTheTextsThatItShared()
    {
        const GrownProject project;
        MadeUpSession twin("twin");
        Follower follower(project.store());
        follower.follow(
            plant(project.outside("twin.jsonl"), twin.prompt("Plan for " + GrownProject::word)));
        QCOMPARE(follower.poll().changed.size(), 1);
        QVERIFY_OK(forget(project.store(), {project.packs[0].hex()}));
        QCOMPARE(follower.packAll().packed.size(), 1);
        QCOMPARE(project.faults(), "");
    }

    void survivesAKillAtEveryStage()
    {
        if (!Program::canInjectFaults())
            QSKIP("Faults can be injected only on Linux");
        int unfinished = 0;
        for (int change = 1;; ++change) {
            const GrownProject project;
            const QStringList command = {"forget", project.packs[0].shortHex(), "--yes"};
            const Finished faulted = project.program().killedAt(change)(command);
            const QString faults = project.faults();
            QVERIFY2(faults.isEmpty() || faults == "forgetting", qPrintable(faults));
            unfinished += faults.isEmpty() ? 0 : 1;
            // What is left by then is SQLite's many writes to a new cache.
            if (project.traces().isEmpty())
                change += 6;

            // Either way finishes the work, once the run is on record as forgotten.
            const bool repairs = change % 2 == 0 && !project.store().hasPack(project.packs[0]);
            QCOMPARE(project.cairn(repairs ? QStringList{"fsck", "--repair"} : command).exitCode,
                     0);
            QCOMPARE(project.traces(), QStringList());
            QCOMPARE(project.listed(), QSet{project.other});
            QCOMPARE(project.faults(), "");
            if (!faulted.killed)
                break;
        }
        QVERIFY(unfinished > 5);
    }
};

CAIRN_TEST(TestForget);
#include "tst_forget.moc"

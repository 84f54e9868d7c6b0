#include "samples.h"

#include "engine/runs/catalog.h"
#include "engine/runs/pack.h"
#include "engine/transcripts/follower.h"
#include "support/testing.h"

#include <QDirIterator>

using namespace std::chrono_literals;
using namespace cairn;
using namespace cairn::samples;
using namespace cairn::testing;

class TestFollower : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Store> m_store;
    std::optional<Follower> m_follower;
    Follower::Time m_now;
    ClaudeLines m_lines;
    QString m_path;

    FollowReport pollAfter(std::chrono::seconds pause) { return m_follower->poll(m_now += pause); }

    FollowReport say(const QString &prompt)
    {
        m_lines.user(prompt);
        plant(m_path, m_lines.text);
        return pollAfter(1s);
    }

    static ObjectId importedPackOf(const QByteArray &bytes)
    {
        const Result<Imported> run = readTranscript(bytes);
        return run ? packHashOf(*run, *run->content) : ObjectId();
    }

    static qint64 bytesIn(const Store &store)
    {
        qint64 bytes = 0;
        for (QDirIterator files(store.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            bytes += files.nextFileInfo().size();
        return bytes;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_store = *Store::create(m_folder->path());
        m_lines = {};
        m_path = plant(m_folder->filePath("session.jsonl"), "");
        m_follower.emplace(*m_store).follow(m_path);
    }

    void showsFromMemoryAndPacksWhenIdle()
    {
        QVERIFY(pollAfter(1s).failed.isEmpty());
        const FollowReport first = say("Hello");
        QCOMPARE(first.changed.size(), 1);
        const OpenRun live = first.changed[0].run;
        QVERIFY(live.pack.isNull());
        QCOMPARE(live.content->read(live.run->prompts[0].content).valueOr({}), "Hello");
        QVERIFY(pollAfter(1s).changed.isEmpty());
        QVERIFY(m_store->packs()->isEmpty());

        const FollowReport idle = pollAfter(Follower::shortIdle);
        QCOMPARE(idle.packed.size(), 1);
        QCOMPARE(idle.packed[0].run.pack, importedPackOf(m_lines.text));
        QCOMPARE(Catalog::open(*m_store)->newestPackOf("claude-code:s1").valueOr({}),
                 idle.packed[0].run.pack);
        QCOMPARE(live.content->read(live.run->prompts[0].content).valueOr({}), "Hello");
    }

    void littleGrowthWaitsForALongPause()
    {
        say("Hello");
        pollAfter(Follower::shortIdle);
        say("More");
        QVERIFY(pollAfter(Follower::shortIdle).packed.isEmpty());
        const FollowReport end = pollAfter(Follower::longIdle);
        QCOMPARE(end.packed.size(), 1);
        QCOMPARE(end.dropped, QStringList{m_path});
        QVERIFY(m_follower->followed().isEmpty());

        m_follower->follow(m_path);
        QCOMPARE(pollAfter(1s).changed.value(0).run.pack, end.packed[0].run.pack);
        say("Again");
        QVERIFY(pollAfter(Follower::shortIdle).packed.isEmpty());
    }

    void packsOnDemandAndOnClose()
    {
        say("Hello");
        QVERIFY_ERROR(m_follower->packNow("other"), ErrorCode::NotFound);
        const Result<FollowedRun> cited = m_follower->packNow("claude-code:s1");
        QVERIFY_OK(cited);
        QVERIFY(m_store->hasPack(cited->run.pack));
        QVERIFY(m_follower->packAll().packed.isEmpty());

        m_lines.reply("Not polled yet");
        plant(m_path, m_lines.text + "{\"half");
        QCOMPARE(m_follower->packAll().packed.value(0).run.pack, importedPackOf(m_lines.text));
    }

    void startsAfreshOnAnotherFile_data()
    {
        QTest::addColumn<QStringList>("prompts");
        QTest::newRow("shorter") << QStringList{"Hi"};
        QTest::newRow("same size") << QStringList{"Jello"};
        QTest::newRow("longer") << QStringList{"Other", "and more"};
    }

    void startsAfreshOnAnotherFile()
    {
        QFETCH(QStringList, prompts);
        say("Hello");
        const QByteArray old = std::exchange(m_lines, {}).text;
        for (const QString &prompt : prompts)
            m_lines.user(prompt);
        plant(m_path, m_lines.text);

        const FollowReport report = pollAfter(1s);
        QCOMPARE(report.packed.value(0).run.pack, importedPackOf(old));
        QCOMPARE(report.changed.size(), 1);
        QCOMPARE(report.changed[0].run.run->details->title, prompts[0]);
        QCOMPARE(m_follower->packAll().packed.value(0).run.pack, importedPackOf(m_lines.text));
    }

    void keepsWhatItSawOfADeletedFile()
    {
        say("Hello");
        QVERIFY(QFile::remove(m_path));
        const FollowReport report = pollAfter(1s);
        QCOMPARE(report.packed.value(0).run.pack, importedPackOf(m_lines.text));
        QCOMPARE(report.dropped, QStringList{m_path});
        QVERIFY(report.failed.isEmpty());

        m_follower->follow(m_path);
        QCOMPARE(pollAfter(1s).failed.size(), 1);
    }

    void triesAgainAfterAFailedPack()
    {
        say("Hello");
        const QString packs = m_store->path() + "/packs";
        QDir(packs).removeRecursively();
        plant(packs, "in the way");
        QCOMPARE(pollAfter(Follower::shortIdle).failed.size(), 1);
        const FollowReport again = pollAfter(Follower::longIdle);
        QVERIFY(again.failed.isEmpty() && again.dropped.isEmpty());

        QVERIFY(QFile::remove(packs) && QDir().mkdir(packs));
        QCOMPARE(pollAfter(5min).packed.size(), 1);
    }

    void manyPausesLeaveAtMostThreeImports()
    {
        for (int step = 1; step <= 1000; ++step) {
            m_lines.reply(QStringLiteral("Step %1").arg(step % 20));
            if (step % 10 == 0) {
                plant(m_path, m_lines.text);
                pollAfter(1s);
                pollAfter(5min);
            }
        }
        m_follower->packAll();

        const QTemporaryDir other;
        const Result<Store> once = Store::create(other.path());
        READ_TRANSCRIPT(run, m_lines.text);
        const Result<ObjectId> pack = storeRun(*once, run, *run.content);
        QVERIFY_OK(pack);
        QVERIFY(m_store->hasPack(*pack));
        QVERIFY(m_store->packs()->size() > 2);
        QCOMPARE_LE(bytesIn(*m_store), 3 * bytesIn(*once));
    }
};

CAIRN_TEST(TestFollower);
#include "tst_follower.moc"

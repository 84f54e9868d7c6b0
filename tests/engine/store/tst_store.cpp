#include "support/testing.h"

#include "engine/store/batch.h"

using namespace cairn;
using namespace cairn::testing;

class TestStore : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_project.emplace();
        m_store = *Store::create(m_project->path());
    }

    void showsNothingBeforeTheCommit()
    {
        const auto batch = *Batch::begin(*m_store);
        const ObjectId id = *batch->put("pear");
        batch->addPack(id);
        QVERIFY_ERROR(m_store->read(id), ErrorCode::NotFound);
        QVERIFY(m_store->packs()->isEmpty());

        QVERIFY_OK(batch->commit());
        QCOMPARE(*m_store->read(id), "pear");
        QCOMPARE(*m_store->packs(), QList{id});
    }

    void leavesNothingOfAnUnfinishedPack()
    {
        {
            const auto batch = *Batch::begin(*m_store);
            batch->addPack(*batch->put("kept"));
            QVERIFY_OK(batch->put("dropped"));
            batch->dropUnfinishedPack();
            QVERIFY_OK(batch->commit());
            QVERIFY_OK(batch->put("never committed"));
        }
        QCOMPARE(filesUnder(m_store->path() + "/objects").values(), QByteArrayList{"kept"});
        QVERIFY(QDir(m_store->path() + "/tmp").isEmpty());
    }

    void clearsAbandonedBatchesButNotLiveOnes()
    {
        const QString abandoned = plant(m_store->path() + "/tmp/dead/half", "x");
        const auto live = *Batch::begin(*m_store);
        const ObjectId id = *live->put("pear");
        QVERIFY_OK(Batch::begin(*m_store));
        QVERIFY(!QFile::exists(abandoned));
        QVERIFY_OK(live->commit());
        QVERIFY(m_store->isIntact(id));
    }

    void refusesEveryDamageAndRepairsIt()
    {
        const QByteArray whole = "quince";
        const ObjectId id = stored(whole);
        for (qsizetype i = 0; i < whole.size(); ++i) {
            for (const QByteArray &damaged :
                 {whole.first(i), QByteArray(whole).replace(i, 1, "?")}) {
                plant(m_store->objectPath(id), damaged);
                QVERIFY_ERROR(m_store->read(id), ErrorCode::Damaged);
                QVERIFY(!m_store->isIntact(id));
                stored(whole);
                QCOMPARE(*m_store->read(id), whole);
            }
        }
    }

    void replacesAFolderInAnObjectsPlace()
    {
        plant(m_store->objectPath(ObjectId::of("pear")) + "/stray", "");
        QVERIFY(m_store->isIntact(stored("pear")));
    }

    void aRepositoryBelowAStoreIsItsOwnProject()
    {
        QVERIFY(QDir(m_project->path()).mkpath("inner/src"));
        QCOMPARE(Store::projectRootFor(m_project->filePath("inner/src")), m_project->path());
        QVERIFY(QDir(m_project->path()).mkpath("inner/.git"));
        QCOMPARE(Store::projectRootFor(m_project->filePath("inner/src")),
                 m_project->filePath("inner"));
    }

    void resolvesIds()
    {
        const QString hex = stored("pear").hex();
        for (const QString &id : QStringList{hex, hex.left(4), hex.left(9).toUpper(),
                                             "sha256:" + hex.left(6), "ctx://sha256:" + hex})
            QCOMPARE(m_store->resolve(id).valueOr({}).hex(), hex);
        QVERIFY_ERROR(m_store->resolve(hex.left(3)), ErrorCode::Invalid);
        QVERIFY_ERROR(m_store->resolve("../../x"), ErrorCode::Invalid);
        QVERIFY_ERROR(m_store->resolve("0000"), ErrorCode::NotFound);
        plant(m_store->path() + "/packs/" + hex.left(4) + QString(60, '0'), "");
        QVERIFY_ERROR(m_store->resolve(hex.left(4)), ErrorCode::Ambiguous);
    }

    void followsNoLink_data()
    {
        QTest::addColumn<QString>("inside");
        const QString hex = ObjectId::of("pear").hex();
        for (const QString &inside :
             QStringList{"", "/objects", "/packs", "/tmp", "/objects/" + hex.left(2)})
            QTest::newRow(qPrintable(".ctx" + inside)) << inside;
    }

    void followsNoLink()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link() makes shortcuts on Windows");
#endif
        QFETCH(QString, inside);
        const QTemporaryDir outside;
        QDir(m_store->path() + inside).removeRecursively();
        QVERIFY(QFile::link(outside.path(), m_store->path() + inside));
        const auto write = [this]() -> Result<void> {
            CAIRN_ASSIGN(const Store store, Store::openOrCreate(m_project->path()));
            CAIRN_ASSIGN(const auto batch, Batch::begin(store));
            CAIRN_TRY(batch->put("pear"));
            return batch->commit();
        };
        QVERIFY_ERROR(write(), ErrorCode::Unsafe);
        QVERIFY(QDir(outside.path()).isEmpty());
    }

    void readsNoLinkedObject()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link() makes shortcuts on Windows");
#endif
        const ObjectId id = stored("pear");
        QVERIFY(QFile::remove(m_store->objectPath(id)));
        QVERIFY(
            QFile::link(plant(m_project->filePath("elsewhere"), "pear"), m_store->objectPath(id)));
        QVERIFY_ERROR(m_store->read(id), ErrorCode::Unsafe);
    }

    void isPrivate()
    {
        QVERIFY(QDir(m_project->path()).mkdir(".git"));
        QFile::setPermissions(m_store->path(), QFile::Permissions(0x7755));
        plant(m_store->path() + "/.gitignore", "*\n!objects");
        QCOMPARE(*m_store->makePrivate(), true);
        QCOMPARE(*m_store->makePrivate(), false);
        QVERIFY(contentsOf(m_store->path() + "/.gitignore").endsWith("\n*\n"));
#ifndef Q_OS_WIN
        for (const QString &path : {m_store->path(), m_store->objectPath(stored("pear"))})
            QCOMPARE(QFile::permissions(path).toInt() & 0x77, 0);
#endif
    }

private:
    ObjectId stored(const QByteArray &bytes)
    {
        const auto batch = *Batch::begin(*m_store);
        const ObjectId id = *batch->put(bytes);
        batch->addPack(id);
        return batch->commit() ? id : ObjectId();
    }

    std::optional<QTemporaryDir> m_project;
    std::optional<Store> m_store;
};

CAIRN_TEST(TestStore);
#include "tst_store.moc"

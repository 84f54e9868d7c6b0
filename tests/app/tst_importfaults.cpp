#include "support/madeupsession.h"
#include "support/program.h"
#include "support/testing.h"

#include "engine/runs/pack.h"

using namespace cairn;
using namespace cairn::testing;

/// Whatever befalls an import, each pack is whole or absent, and trying again works.
class TestImportFaults : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const QString name : {"a", "b"})
            plant(m_transcripts.filePath(name + ".jsonl"),
                  MadeUpSession(name).conversation(3, 3000));
        const QTemporaryDir project;
        QCOMPARE(Program{project.path()}(m_import).exitCode, 0);
        m_objects = filesUnder(project.filePath(".ctx/objects"));
    }

    void survivesAFaultAtEveryWrite_data()
    {
        QTest::addColumn<bool>("kills");
        QTest::newRow("killed") << true;
        QTest::newRow("disk full") << false;
    }

    void survivesAFaultAtEveryWrite()
    {
        if (!Program::canInjectFaults())
            QSKIP("Faults can be injected only on Linux");
        QFETCH(bool, kills);
        QSet<qsizetype> packCountsSeen;
        for (int change = 1;; ++change) {
            const QTemporaryDir project;
            const Program cairn{project.path()};
            const Finished faulted =
                (kills ? cairn.killedAt(change) : cairn.diskFullAt(change))(m_import);
            QVERIFY2(kills
                         || (!faulted.killed
                             && (faulted.exitCode == 0 || faulted.err.contains("No space left"))),
                     faulted.err.constData());
            packCountsSeen += wholePacksIn(project.path());
            expectRetryToWork(cairn);
            if (QTest::currentTestFailed())
                QFAIL(qPrintable(QString("with the fault at change %1").arg(change)));
            if (faulted.exitCode == 0)
                break;
        }
        QCOMPARE(packCountsSeen, (QSet<qsizetype>{0, 1, 2}));
    }

    void survivesAFileSizeLimit()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no limit on the size of a process's files");
#endif
        const QTemporaryDir project;
        QProcess shell;
        shell.setWorkingDirectory(project.path());
        shell.start("sh", QStringList{"-c", "ulimit -f 8; exec \"$0\" \"$@\"",
                                      QCoreApplication::applicationDirPath() + "/cairn"}
                              + m_import);
        const Finished limited = Program::finish(shell);
        QCOMPARE(limited.exitCode, 1);
        QVERIFY2(limited.err.contains("File too large"), limited.err.constData());
        QCOMPARE(wholePacksIn(project.path()), 0);
        expectRetryToWork(Program{project.path()});
    }

    void severalAtOnceAllSucceed()
    {
        for (int turn = 0; turn < 5; ++turn) {
            const QTemporaryDir project;
            const Program cairn{project.path()};
            const std::array processes = {cairn.start(m_import), cairn.start(m_import),
                                          cairn.start(m_import)};
            for (const auto &process : processes) {
                const Finished finished = Program::finish(*process);
                QVERIFY2(finished.exitCode == 0, finished.err.constData());
            }
            QCOMPARE(wholePacksIn(project.path()), 2);
            expectRetryToWork(cairn);
        }
    }

    void importingAgainRepairsAnyObject()
    {
        const QTemporaryDir project;
        const Program cairn{project.path()};
        QCOMPARE(cairn(m_import).exitCode, 0);
        for (const auto &[name, bytes] : m_objects.asKeyValueRange()) {
            const QString path = project.filePath(".ctx/objects/" + name);
            plant(path, '!' + bytes.sliced(1));
            QVERIFY(cairn({"cat", QString(name).remove('/')}).err.contains("damaged"));
            expectRetryToWork(cairn);
            QVERIFY(QFile::remove(path));
            expectRetryToWork(cairn);
        }
    }

private:
    /// -1 if a registered pack lacks anything, or any object's name does not match its bytes.
    static qsizetype wholePacksIn(const QString &project)
    {
        const Result<Store> store = Store::open(project);
        if (!store)
            return 0;
        const QMap<QString, QByteArray> objects = filesUnder(store->path() + "/objects");
        bool isWhole = std::ranges::all_of(objects.keys(), [&](const QString &name) {
            return ObjectId::of(objects[name]).hex() == QString(name).remove('/');
        });
        const QList<ObjectId> packs = *store->packs();
        for (const ObjectId &pack : packs) {
            const Result<OpenRun> opened = openPack(*store, pack);
            isWhole = isWhole && opened && checkObjects(*store, *opened->run)
                      && store->isIntact(opened->run->details->source.chunks.at(0));
        }
        return isWhole ? packs.size() : -1;
    }

    void expectRetryToWork(const Program &cairn)
    {
        const Finished retried = cairn(m_import);
        QVERIFY2(retried.exitCode == 0, retried.err.constData());
        QVERIFY(filesUnder(cairn.folder + "/.ctx/objects") == m_objects);
        QCOMPARE(cairn({"search", "tend", "--json"}).json()["total"].toInt(), 2);
    }

    QTemporaryDir m_transcripts;
    QStringList m_import = {"import", m_transcripts.path()};
    QMap<QString, QByteArray> m_objects;
};

CAIRN_TEST(TestImportFaults);
#include "tst_importfaults.moc"

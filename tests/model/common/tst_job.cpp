#include "support/testing.h"

#include "model/common/job.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

using namespace cairn;

namespace {

/// Work that says when it has begun, and goes on until it is stopped.
auto endlessWork(QSemaphore &begun)
{
    return [&begun](const Progress &progress) {
        progress.advance(3, 10);
        begun.release();
        while (progress.check())
            QThread::msleep(1);
        return progress.check();
    };
}

} // namespace

class TestJob : public QObject
{
    Q_OBJECT

private slots:
    void worksElsewhereAndDeliversHere()
    {
        Job job;
        QThread *worker = nullptr;
        QThread *receiver = nullptr;
        job.start([] { return std::make_unique<QThread *>(QThread::currentThread()); },
                  [&](std::unique_ptr<QThread *> found) {
                      worker = *found;
                      receiver = QThread::currentThread();
                  });
        QVERIFY(job.isRunning());
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(worker != thread());
        QCOMPARE(receiver, thread());
    }

    void newerWorkMakesTheOlderStale()
    {
        Job job;
        const QSignalSpy finished(&job, &Job::finished);
        QList<int> delivered;
        job.start([] { return 1; }, [&](int value) { delivered += value; });
        Job::waitForAll(); // the first result is on its way
        job.start([] { return 2; }, [&](int value) { delivered += value; });
        QTRY_COMPARE(finished.size(), 1);
        QCOMPARE(delivered, QList{2});
    }

    void destructionStopsTheWorkAndDeliversNothing()
    {
        QSemaphore begun;
        bool delivered = false;
        {
            Job job;
            job.start(endlessWork(begun), [&](const Result<void> &) { delivered = true; });
            begun.acquire();
        }
        Job::waitForAll();
        QCoreApplication::processEvents();
        QVERIFY(!delivered);
    }

    void reportsProgressAndDeliversWhenAskedToStop()
    {
        QSemaphore begun;
        Job job;
        QSignalSpy advanced(&job, &Job::advanced);
        Result<void> outcome;
        job.start(endlessWork(begun), [&](const Result<void> &result) { outcome = result; });
        QVERIFY(advanced.wait());
        QCOMPARE(advanced.first(), (QVariantList{3, 10}));
        job.requestStop();
        QTRY_VERIFY(!job.isRunning());
        QVERIFY_ERROR(outcome, ErrorCode::Cancelled);
    }

    void mayBeDestroyedByItsOwnResult()
    {
        auto job = std::make_unique<Job>();
        job->start([] { return 0; }, [&job](int) { job.reset(); });
        QTRY_VERIFY(!job);
    }
};

CAIRN_TEST(TestJob);
#include "tst_job.moc"

#include "job.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPointer>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <atomic>

namespace cairn {
namespace {

/// More threads than a small machine has cores, so that long work cannot hold up a short read.
struct JobPool : QThreadPool
{
    JobPool()
    {
        setMaxThreadCount(std::max(12, QThread::idealThreadCount()));
        qAddPostRoutine(Job::waitForAll);
    }
};

QThreadPool &jobPool()
{
    static JobPool pool;
    return pool;
}

} // namespace

struct Job::State
{
    std::atomic<bool> stopping = false;
    std::atomic<bool> dropped = false;
    std::atomic<qint64> done = 0;
    std::atomic<qint64> total = 0;
};

Job::Job(QObject *parent) : QObject(parent)
{
    m_progressTimer.setInterval(80);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        if (m_state->done > 0 || m_state->total > 0)
            emit advanced(m_state->done, m_state->total);
    });
}

Job::~Job()
{
    abandon();
}

void Job::cancel()
{
    if (!isRunning())
        return;
    abandon();
    emit finished();
}

void Job::requestStop()
{
    if (m_state)
        m_state->stopping = true;
}

void Job::waitForAll()
{
    jobPool().waitForDone();
}

void Job::abandon()
{
    m_progressTimer.stop();
    if (const auto state = std::exchange(m_state, nullptr))
        state->stopping = state->dropped = true;
}

void Job::launch(std::function<void(const Progress &)> work, std::function<void()> deliver)
{
    abandon();
    const auto state = m_state = std::make_shared<State>();
    m_progressTimer.start();

    auto *watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::finished, this,
            [this, watcher, state, deliver = std::move(deliver)] {
                // Whoever is handed the result may destroy this job.
                watcher->setParent(nullptr);
                watcher->deleteLater();
                if (state->dropped)
                    return;
                abandon();
                const QPointer self(this);
                deliver();
                if (self && !isRunning())
                    emit finished();
            });
    watcher->setFuture(QtConcurrent::run(&jobPool(), [state, work = std::move(work)] {
        const auto advance = [state](qint64 done, qint64 total) {
            state->total = total;
            state->done = done;
        };
        if (!state->dropped)
            work({advance, [state] { return state->stopping.load(); }});
    }));
}

} // namespace cairn

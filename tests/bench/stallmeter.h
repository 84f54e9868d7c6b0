#pragma once

#include "bench.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <ctime>

namespace cairn::bench {

constexpr double allowedStallMs = 100;

/// Times the gaps between the ticks of a timer that the event loop should serve every millisecond.
class StallMeter
{
public:
    StallMeter()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] { tick(); });
        m_timer.start(1);
        m_sinceTick.start();
    }

    void measure(const QString &what, const std::function<void()> &work)
    {
        tick();
        m_longest = m_longestBusy = m_longestOwn = 0;
        work();
        tick();
        report("longest stall: " + what, double(m_longest) / 1e6, "ms", allowedStallMs);
        report("  in CPU time of the UI thread", double(m_longestBusy) / 1e6, "ms");
        report("  without its waits for a free core", double(m_longestOwn) / 1e6, "ms");
    }

private:
    void tick()
    {
        // On a busy machine, these tell our own work and blocking from waiting for a core.
        const qint64 queued =
            testing::contentsOf("/proc/thread-self/schedstat").split(' ').value(1).toLongLong();
        const qint64 gap = m_sinceTick.nsecsElapsed();
        m_sinceTick.start();
        m_longest = std::max(m_longest, gap);
        m_longestOwn = std::max(m_longestOwn, gap - (queued - std::exchange(m_queued, queued)));
        timespec used{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
        const qint64 busy = used.tv_sec * 1'000'000'000 + used.tv_nsec;
        m_longestBusy = std::max(m_longestBusy, busy - std::exchange(m_busy, busy));
    }

    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    qint64 m_longest = 0;
    qint64 m_busy = 0;
    qint64 m_longestBusy = 0;
    qint64 m_queued = 0;
    qint64 m_longestOwn = 0;
};

/// Unlike QTest::qWait(), it never sleeps, which would count as a stall.
inline void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

inline void runEventsUntil(const std::function<bool()> &done)
{
    const QDeadlineTimer deadline(std::chrono::minutes(3));
    do {
        runEventsFor(5);
        if (deadline.hasExpired())
            qFatal("The window does not get there");
    } while (!done());
}

} // namespace cairn::bench

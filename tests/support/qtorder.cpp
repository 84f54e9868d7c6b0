// Tells ThreadSanitizer of the order that Qt keeps between threads. The system's Qt is not
// instrumented and waits on futexes, so each hand-over through it would look like a race.
// These functions stand in front of Qt's own, under their linker names in Qt 6.4.

#include <QCoreApplication>
#include <QEvent>
#include <QThreadPool>

#include <cstdarg>
#include <dlfcn.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);

namespace {

// Qt does not show which task a future waits for, nor which call an event carries.
char anyTaskResult;
char anyQueuedCall;

template <typename Return = void, typename... Arguments>
Return callQt(const char *name, Arguments... arguments)
{
    return reinterpret_cast<Return (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <typename... Arguments>
void releaseThenCall(void *address, const char *name, Arguments... arguments)
{
    __tsan_release(address);
    callQt(name, arguments...);
}

template <typename... Arguments>
void callThenAcquire(void *address, const char *name, Arguments... arguments)
{
    callQt(name, arguments...);
    __tsan_acquire(address);
}

template <typename... Arguments>
bool acquireIfTrue(void *address, const char *name, Arguments... arguments)
{
    const bool succeeded = callQt<bool>(name, arguments...);
    if (succeeded)
        __tsan_acquire(address);
    return succeeded;
}

/// Runs a task after whoever queued it, and before whoever waits for its pool.
class OrderedTask : public QRunnable
{
public:
    OrderedTask(QThreadPool *pool, QRunnable *task) : m_pool(pool), m_task(task) {}

    __attribute__((no_sanitize("thread"))) void run() override
    {
        __tsan_acquire(this);
        const bool isOwned = m_task->autoDelete();
        m_task->run();
        if (isOwned)
            delete m_task;
        __tsan_release(m_pool);
    }

    static QRunnable *around(QThreadPool *pool, QRunnable *task)
    {
        QRunnable *ordered = new OrderedTask(pool, task);
        __tsan_release(ordered);
        return ordered;
    }

private:
    QThreadPool *m_pool;
    QRunnable *m_task;
};

bool acquireQueuedCall(void **receiverAndEvent)
{
    if (static_cast<QEvent *>(receiverAndEvent[1])->type() == QEvent::MetaCall)
        __tsan_acquire(&anyQueuedCall);
    return false;
}

[[maybe_unused]] const bool watchesEvents =
    QInternal::registerCallback(QInternal::EventNotifyCallback, acquireQueuedCall);

} // namespace

// clang-format off
extern "C" {
void _ZN10QSemaphore7releaseEi(void *self, int count) { releaseThenCall(self, __func__, self, count); }
void _ZN10QSemaphore7acquireEi(void *self, int count) { callThenAcquire(self, __func__, self, count); }
bool _ZN10QSemaphore10tryAcquireEi(void *self, int count) { return acquireIfTrue(self, __func__, self, count); }
bool _ZN10QSemaphore10tryAcquireEii(void *self, int count, int ms) { return acquireIfTrue(self, __func__, self, count, ms); }

void _ZN14QReadWriteLock6unlockEv(void *self) { releaseThenCall(self, __func__, self); }
void _ZN14QReadWriteLock11lockForReadEv(void *self) { callThenAcquire(self, __func__, self); }
void _ZN14QReadWriteLock12lockForWriteEv(void *self) { callThenAcquire(self, __func__, self); }

void _ZN20QFutureInterfaceBase14reportFinishedEv(void *self) { releaseThenCall(&anyTaskResult, __func__, self); }
void _ZN20QFutureInterfaceBase15waitForFinishedEv(void *self) { callThenAcquire(&anyTaskResult, __func__, self); }
// clang-format on

// QProcess starts a child that shares its memory, which breaks ThreadSanitizer's own state.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clone(int (*childMain)(void *), void *, int flags, void *argument, ...) noexcept
{
    const pid_t child = fork();
    if (child == 0)
        _exit(childMain(argument));
    if (child > 0 && (flags & CLONE_PIDFD) != 0) {
        std::va_list rest;
        va_start(rest, argument);
        *va_arg(rest, int *) = int(syscall(SYS_pidfd_open, child, 0));
        va_end(rest);
    }
    return child;
}

// A worker of QtConcurrent's map asks this after each block of items.
bool _ZN12QtConcurrent16ThreadEngineBase10isCanceledEv(void *self)
{
    __tsan_release(&anyTaskResult);
    return callQt<bool>(__func__, self);
}

void _ZN11QThreadPool5startEP9QRunnablei(QThreadPool *pool, QRunnable *task, int priority)
{
    callQt(__func__, pool, OrderedTask::around(pool, task), priority);
}

void _ZN11QThreadPool5startESt8functionIFvvEEi(QThreadPool *pool, std::function<void()> work,
                                               int priority)
{
    _ZN11QThreadPool5startEP9QRunnablei(pool, QRunnable::create(std::move(work)), priority);
}

bool _ZN11QThreadPool8tryStartEP9QRunnable(QThreadPool *pool, QRunnable *task)
{
    QRunnable *ordered = OrderedTask::around(pool, task);
    const bool started = callQt<bool>(__func__, pool, ordered);
    if (!started)
        delete ordered;
    return started;
}

bool _ZN11QThreadPool11waitForDoneEi(void *pool, int ms)
{
    return acquireIfTrue(pool, __func__, pool, ms);
}

void _ZN11QThreadPoolD1Ev(void *pool)
{
    callThenAcquire(pool, __func__, pool);
}

bool _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    void *receiver, void *slot, int type, void *result)
{
    __tsan_release(&anyQueuedCall);
    return callQt<bool>(__func__, receiver, slot, type, result);
}
}

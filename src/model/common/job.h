#pragma once

#include "engine/base/progress.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace cairn {

/// Runs one piece of work at a time off the UI thread, and never waits for it. Keep it as a member
/// of whatever `done` refers to: once it is destroyed, nothing is delivered.
///
///     m_job.start([store](const Progress &progress) { return check(store, progress); },
///                 [this](Result<Report> report) { show(report); });
class Job : public QObject
{
    Q_OBJECT

public:
    explicit Job(QObject *parent = nullptr);
    ~Job() override;

    /// `work` takes a Progress or nothing, returns a value, and owns copies of all that it uses.
    /// `done` gets that value on this object's thread. Earlier work is cancelled.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        auto call = [work = std::move(work)]([[maybe_unused]] const Progress &progress) mutable {
            if constexpr (std::is_invocable_v<Work &, const Progress &>)
                return work(progress);
            else
                return work();
        };
        using Value = std::invoke_result_t<decltype(call) &, const Progress &>;
        const auto value = std::make_shared<std::optional<Value>>();
        launch([value, call = std::move(call)](
                   const Progress &progress) mutable { value->emplace(call(progress)); },
               [value, done = std::move(done)]() mutable { done(std::move(**value)); });
    }

    /// Asks the work to stop, and drops its result. Work that has not begun never will.
    void cancel();
    /// Asks the work to stop, and still delivers what it returns.
    void requestStop();
    bool isRunning() const { return m_state != nullptr; }

    /// Blocks until all work has ended, cancelled work too. For the end of the program, and tests.
    static void waitForAll();

signals:
    /// What the work last reported, a few times a second.
    void advanced(qint64 done, qint64 total);
    /// The result was delivered or dropped, and no newer work has started.
    void finished();

private:
    struct State;
    void launch(std::function<void(const Progress &)> work, std::function<void()> deliver);
    void abandon();

    std::shared_ptr<State> m_state;
    QTimer m_progressTimer;
};

} // namespace cairn

#include "livefeed.h"

namespace cairn {

LiveFeed::LiveFeed(ProjectSession &session) : m_session(session)
{
    m_polling.setInterval(std::chrono::milliseconds(700));
    connect(&m_polling, &QTimer::timeout, this, &LiveFeed::poll);
}

void LiveFeed::follow(const QStringList &paths)
{
    if (paths.isEmpty() || !m_session.store())
        return;
    if (!m_follower)
        m_follower = std::make_shared<Follower>(*m_session.store());
    m_paths.unite({paths.begin(), paths.end()});
    m_polling.start();
    enqueue({[paths](Follower &follower, const Progress &progress) {
        for (const QString &path : paths)
            follower.follow(path);
        return follower.poll(std::chrono::steady_clock::now(), progress);
    }});
}

QHash<QString, SharedConversation> LiveFeed::runs() const
{
    QHash<QString, SharedConversation> byId;
    for (const Followed &run : m_runs)
        byId.insert(run.conversation->summary().run, run.conversation);
    return byId;
}

void LiveFeed::packNow(const QString &runId,
                       const std::function<void(const Result<ObjectId> &)> &done)
{
    enqueue({[runId](Follower &follower, const Progress &) {
                 const Result<FollowedRun> packed = follower.packNow(runId);
                 return packed ? FollowReport{.packed = {*packed}}
                               : FollowReport{.failed = {{runId, packed.error()}}};
             },
             [done](const FollowReport &report) {
                 if (!report.packed.isEmpty())
                     done(report.packed.first().run.pack);
                 else if (!report.failed.isEmpty())
                     done(report.failed.first().reason);
                 else
                     done(Error{ErrorCode::NotFound, tr("the run is no longer followed")});
             }});
}

void LiveFeed::stop(const std::function<void(const Result<void> &)> &done)
{
    m_polling.stop();
    enqueue({[](Follower &follower, const Progress &) { return follower.packAll(); },
             [this, done](const FollowReport &report) {
                 if (!report.failed.isEmpty()) {
                     m_polling.start();
                     done(report.failed.first().reason);
                     return;
                 }
                 m_follower.reset();
                 m_paths.clear();
                 m_runs.clear();
                 emit changed();
                 done({});
             }});
}

void LiveFeed::poll()
{
    if (m_job.isRunning() || m_paths.isEmpty())
        return;
    enqueue({[](Follower &follower, const Progress &progress) {
        return follower.poll(std::chrono::steady_clock::now(), progress);
    }});
}

void LiveFeed::enqueue(Task task)
{
    m_tasks.push_back(std::move(task));
    startNext();
}

void LiveFeed::startNext()
{
    if (m_job.isRunning() || m_tasks.empty())
        return;
    const Task task = std::move(m_tasks.front());
    m_tasks.pop_front();
    using Polled = std::pair<FollowReport, QList<SharedConversation>>;
    m_job.start(
        [follower = m_follower, work = task.work](const Progress &progress) {
            Polled polled{follower ? work(*follower, progress) : FollowReport(), {}};
            for (const FollowedRun &run : polled.first.changed + polled.first.packed)
                polled.second << std::make_shared<const Conversation>(run.run);
            return polled;
        },
        [this, done = task.done](const Polled &polled) {
            take(polled.first, polled.second);
            if (done)
                done(polled.first);
            else if (!polled.first.failed.isEmpty())
                emit failed(polled.first.failed);
            startNext();
        });
}

void LiveFeed::take(const FollowReport &report, const QList<SharedConversation> &grown)
{
    qsizetype next = 0;
    for (const FollowedRun &run : report.changed)
        m_runs.insert(run.path,
                      {grown.at(next++), QDeadlineTimer(liveFor), !run.run.pack.isNull()});
    for (const FollowedRun &run : report.packed)
        m_runs.insert(run.path, {grown.at(next++), m_runs.value(run.path).liveUntil, true});
    for (const QString &path : report.dropped)
        m_paths.remove(path);
    const qsizetype ended = m_runs.removeIf([&](const auto &run) {
        return (run.value().packed && run.value().liveUntil.hasExpired())
               || report.dropped.contains(run.key());
    });

    if (!report.packed.isEmpty())
        emit m_session.packsChanged();
    if (!grown.isEmpty() || ended > 0)
        emit changed();
    if (report.hiddenFromGit)
        emit hiddenFromGit();
}

} // namespace cairn

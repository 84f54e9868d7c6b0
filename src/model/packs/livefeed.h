#pragma once

#include "conversation.h"

#include "engine/transcripts/follower.h"
#include "model/common/projectsession.h"

#include <QDeadlineTimer>

#include <deque>

namespace cairn {

/// The runs whose transcripts are being written, as they are now. It drives the project's Follower
/// off the UI thread. Get it from ProjectSession::shared().
class LiveFeed final : public QObject
{
    Q_OBJECT

public:
    /// A transcript that has been quiet for this long is not called live.
    static constexpr std::chrono::minutes liveFor{2};

    explicit LiveFeed(ProjectSession &session);

    /// It does nothing while the project has no store.
    void follow(const QStringList &paths);
    bool follows(const QString &path) const { return m_paths.contains(path); }
    /// By run id.
    QHash<QString, SharedConversation> runs() const;

    /// Packs a run as it is now, for whatever needs to cite it.
    void packNow(const QString &runId, const std::function<void(const Result<ObjectId> &)> &done);
    /// Packs all that has grown, and then follows nothing.
    void stop(const std::function<void(const Result<void> &)> &done);

signals:
    void changed();
    void failed(const QList<cairn::SkippedSource> &sources);
    void hiddenFromGit();

private:
    struct Followed
    {
        SharedConversation conversation;
        QDeadlineTimer liveUntil;
        bool packed = false;
    };
    struct Task
    {
        std::function<FollowReport(Follower &, const Progress &)> work;
        std::function<void(const FollowReport &)> done;
    };

    void poll();
    void enqueue(Task task);
    void startNext();
    void take(const FollowReport &report, const QList<SharedConversation> &grown);

    ProjectSession &m_session;
    std::shared_ptr<Follower> m_follower; ///< Used by one task at a time.
    QSet<QString> m_paths;
    QHash<QString, Followed> m_runs; ///< By path.
    std::deque<Task> m_tasks;
    QTimer m_polling;
    Job m_job;
};

} // namespace cairn

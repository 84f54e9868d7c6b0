#pragma once

#include "engine/serve/inbox.h"
#include "model/handoff/reviewmodel.h"

namespace cairn {

/// What agents have left for review, through whichever server, and the review of one entry. Get it
/// from ProjectSession::shared().
class InboxSession final : public QObject
{
    Q_OBJECT

public:
    /// A proposal, or all the anchors together.
    struct Entry
    {
        QString id; ///< Empty for the anchors.
        QDateTime time;
        bool isApproved = false;
        serve::Pending pending; ///< Once approved, with the corrections and choices of then.
    };

    struct Contents
    {
        QList<Entry> entries;
        int count = 0; ///< Of the anchors, and of the proposals that are not yet approved.
        QList<Error> problems;
    };

    explicit InboxSession(ProjectSession &session);

    const Contents &contents() const { return m_contents; }
    /// The entry under review, as it was when the review began.
    const std::optional<Entry> &chosen() const { return m_chosen; }
    ReviewModel &review() { return m_review; }
    bool isWriting() const { return m_writing.isRunning(); }

    void choose(const QString &id);
    void apply();
    /// Leaves the applying to the agent.
    void approve();
    void discard();
    /// The proposals that were altered, and so cannot be reviewed.
    void discardDamaged();

signals:
    void changed();
    void applied(const cairn::handoff::Applied &outcome);
    void failed(const cairn::Error &error);

private:
    void look();
    void take(const Contents &contents);
    void open(const std::optional<Entry> &entry);
    bool canWrite() const;
    void finishWriting(const Result<void> &written);

    ProjectSession &m_session;
    LiveMemory &m_memory;
    ReviewModel m_review;
    Contents m_contents;
    std::optional<Entry> m_chosen;
    std::optional<size_t> m_stamp;
    QTimer m_timer;
    Job m_looking;
    Job m_writing;
};

} // namespace cairn

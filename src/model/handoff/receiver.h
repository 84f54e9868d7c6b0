#pragma once

#include "reviewmodel.h"

#include "engine/handoff/roundtrip.h"

namespace cairn {

/// Takes one reply from paste to Apply and Undo. It comes from ProjectSession::shared(), so that a
/// review outlives a change of language.
class Receiver : public QObject
{
    Q_OBJECT

public:
    enum class Stage {
        Waiting,
        Choosing, ///< The reply holds several blocks.
        Refused,
        Reviewing,
        Applied,
    };

    explicit Receiver(ProjectSession &session);

    void receive(const QString &text);
    void receiveFile(const QString &path);
    /// For text that was copied elsewhere. Only a reply is kept, and announced with noticed().
    void overhear(const QString &text);
    void choose(int candidate);
    void discard();
    /// Words what is shown in the current language, and keeps the corrections.
    void retranslate();

    /// Applies the review's plan, even a stale one: the review has said so.
    void apply();
    /// Rolls it back, and returns to the review.
    void undo();

    Stage stage() const;
    bool isWriting() const { return m_writing.isRunning(); }
    const QString &text() const { return m_text; }
    const QList<memory::Candidate> &candidates() const { return m_reply.candidates; }
    int chosen() const { return m_chosen; }
    std::optional<memory::Refusal> refusal() const;
    ReviewModel &review() { return m_review; }
    const std::optional<handoff::Applied> &applied() const { return m_applied; }

signals:
    void changed();
    void noticed(const QString &reply);
    void undone();
    void failed(const cairn::Error &error);

private:
    using Reading = std::pair<QString, memory::Reply>;
    void take(const Reading &reading);
    void noticeRollback();

    ProjectSession &m_session;
    LiveMemory &m_memory;
    QString m_text;
    memory::Reply m_reply;
    int m_chosen = -1;
    ReviewModel m_review;
    std::optional<handoff::Applied> m_applied;
    bool m_wasInLedger = false; ///< A look that began before the update was written lacks it too.
    Job m_reading;
    Job m_overhearing;
    Job m_writing;
};

} // namespace cairn

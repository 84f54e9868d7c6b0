#pragma once

#include "engine/memory/extract/extract.h"
#include "model/handoff/reviewmodel.h"

namespace cairn {

/// Takes one run from the choice of a model to Apply and Undo. It comes from
/// ProjectSession::shared(), so that a review outlives a look at its evidence.
class Extractor : public QObject
{
    Q_OBJECT

public:
    enum class Stage { Choosing, Asking, Reviewing, Applied };

    explicit Extractor(ProjectSession &session);

    /// Goes on with this pack's review if one was left open, and otherwise starts afresh.
    void open(const ObjectId &pack);
    /// Works out what would be sent to this target, or with none what is found offline.
    void prepare(const std::optional<llm::Target> &target);
    /// Goes on to the review of what was prepared. Only this ever asks a model.
    void proceed();
    /// Back to the choice of a model.
    void discard();
    void apply();
    void undo();

    Stage stage() const { return m_stage; }
    const ObjectId &pack() const { return m_pack; }
    const QString &title() const { return m_prepared.title; }
    /// At most one of these two is set, and neither while it is being prepared.
    const std::optional<memory::Inquiry> &inquiry() const { return m_prepared.inquiry; }
    const std::optional<memory::Extraction> &extraction() const { return m_prepared.extraction; }
    const std::optional<memory::Extracted> &applied() const { return m_applied; }
    LiveMemory &liveMemory() const { return m_memory; }
    ReviewModel &review() { return m_review; }
    Job &askingJob() { return m_asking; }
    bool isWriting() const { return m_writing.isRunning(); }

signals:
    void changed();
    void failed(const cairn::Error &error);

private:
    struct Prepared
    {
        OpenRun run;
        QString title;
        std::optional<memory::Inquiry> inquiry;
        std::optional<memory::Extraction> extraction;
    };

    void prepareAgain();
    void startReview(const memory::Extraction &found);
    void enter(Stage next);

    ProjectSession &m_session;
    LiveMemory &m_memory;
    ObjectId m_pack;
    std::optional<llm::Target> m_target;
    Stage m_stage = Stage::Choosing;
    Prepared m_prepared;
    QHash<ObjectId, Prepared> m_setAside; ///< Asking again would cost money.
    ReviewModel m_review;
    std::optional<memory::Extracted> m_applied;
    Job m_preparing;
    Job m_asking;
    Job m_writing;
};

} // namespace cairn

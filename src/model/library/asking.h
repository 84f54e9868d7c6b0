#pragma once

#include "librarysession.h"

#include "engine/assistant/answer.h"

namespace cairn {

/// One question to the library: first its evidence and then, only if asked for, a model's answer.
class Asking final : public QObject
{
    Q_OBJECT

public:
    enum class Stage { Idle, Searching, Found, Answering, Answered };

    /// It comes from ProjectSession::shared(), so that an answer outlives a change of language.
    explicit Asking(ProjectSession &session);

    Stage stage() const { return m_stage; }
    const assistant::Question &question() const { return m_question; }
    /// From Stage::Found on.
    const assistant::Inquiry &inquiry() const { return m_inquiry; }
    /// While answering, what has arrived, as one unchecked part.
    const assistant::Answer &answer() const { return m_answer; }

    void search(const assistant::Question &question);
    /// In the same revision, after the user has changed which secrets may leave.
    void searchAgain();
    void send(const llm::Target &target);
    /// What has arrived becomes a partial answer.
    void stop() { m_work.requestStop(); }
    void clear();

signals:
    void stageChanged();
    void textArrived();
    void failed(const cairn::Error &error);

private:
    void setStage(Stage stage);

    LibrarySession &m_library;
    std::shared_ptr<const library::Library> m_store; ///< The one that was searched.
    Stage m_stage = Stage::Idle;
    assistant::Question m_question;
    assistant::Inquiry m_inquiry;
    assistant::Answer m_answer;
    QTimer m_arrivals;
    Job m_work;
};

} // namespace cairn

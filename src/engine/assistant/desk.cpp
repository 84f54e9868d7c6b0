#include "desk.h"

#include <QDeadlineTimer>

namespace cairn::assistant {
namespace {

bool waitInLine(QSemaphore &line, const Progress &progress)
{
    constexpr int stepMs = 100;
    for (const QDeadlineTimer patience(limits::visitorWait); !line.tryAcquire(1, stepMs);) {
        if (patience.hasExpired() || !progress.check())
            return false;
    }
    return true;
}

Refusal tooBusy()
{
    return {"busy", limits::visitorWait};
}

} // namespace

Desk::Desk(DeskOptions options)
    : m_options(std::move(options)),
      m_store(library::LocalLibrary(m_options.libraryRoot)
                  .as({"visitor", {library::Scope::Read}, m_options.prefixes})),
      m_usage(m_options.libraryRoot)
{}

Refusal Desk::reported(const QString &reason, const Error &error) const
{
    if (m_options.onProblem && error.code != ErrorCode::Cancelled)
        m_options.onProblem(error.message);
    return {reason};
}

std::optional<Refusal> Desk::admit(const QString &address) const
{
    if (!m_options.target)
        return Refusal{"no_model"};
    const Usage::Wait wait = m_usage.admitQuestion(address);
    if (!wait)
        return reported("unavailable", wait.error());
    return wait->count() > 0 ? std::optional(Refusal{"visitor_limit", *wait}) : std::nullopt;
}

std::variant<Inquiry, Refusal> Desk::search(const Question &question, const Progress &progress)
{
    if (!waitInLine(m_searches, progress))
        return tooBusy();
    const QSemaphoreReleaser searching(m_searches);
    const Result<Inquiry> inquiry =
        inquire(m_store, question, m_options.allowed, progress, limits::visitorAnswerTokens);
    if (!inquiry)
        return reported("unavailable", inquiry.error());
    return *inquiry;
}

std::variant<Answer, Refusal> Desk::answer(const Question &question, const Inquiry &inquiry,
                                           const std::function<void(const QString &)> &onText,
                                           const Progress &progress)
{
    const bool isSuggested =
        question.history.isEmpty() && m_options.suggestions.contains(question.text.trimmed());
    // The request holds the question, the evidence and the prompt's wording.
    const ObjectId key = ObjectId::of(
        QStringList{m_options.target->address.toString(), m_options.target->model,
                    QString::number(inquiry.evidence.revision), inquiry.outgoing.text()}
            .join('\n')
            .toUtf8());
    if (const QString kept = isSuggested ? m_usage.keptAnswer(key).valueOr({}) : QString();
        !kept.isEmpty())
        return checkedAnswer({.text = kept}, inquiry.evidence, m_store);

    if (!m_places.tryAcquire())
        return tooBusy();
    const QSemaphoreReleaser place(m_places);
    if (!waitInLine(m_turn, progress))
        return tooBusy();
    const QSemaphoreReleaser turn(m_turn);
    if (!progress.check()) // Someone who has left costs no call.
        return tooBusy();
    const std::variant<Answer, Refusal> outcome = callModel(inquiry, onText, progress);
    if (const auto *given = std::get_if<Answer>(&outcome);
        given && isSuggested && given->isComplete()) {
        if (const Result<void> stored = m_usage.keepAnswer(key, given->text()); !stored)
            reported({}, stored.error());
    }
    return outcome;
}

std::variant<Answer, Refusal> Desk::callModel(const Inquiry &inquiry,
                                              const std::function<void(const QString &)> &onText,
                                              const Progress &progress) const
{
    const Usage::Wait wait =
        m_usage.reserveCall(inquiry.outgoing.text().toUtf8().size() + limits::tokensBeyondRequest);
    if (!wait)
        return reported("unavailable", wait.error());
    if (wait->count() > 0)
        return Refusal{"service_limit", *wait};

    const llm::Reply reply = llm::ask(*m_options.target, inquiry.outgoing,
                                      {.key = m_options.key,
                                       .onText = onText,
                                       .deadline = limits::visitorAnswerTime,
                                       .retries = 0},
                                      progress);
    using enum llm::Reply::Ending;
    if (reply.ending == RateLimited || reply.ending == Quota) {
        const auto asked = std::chrono::ceil<std::chrono::seconds>(
            reply.retryAfter.value_or(std::chrono::milliseconds(0)));
        if (const Result<void> paused = m_usage.pauseCalls(asked); !paused)
            reported({}, paused.error());
    }
    if (!reply.isComplete())
        reported({}, reply.error());
    if (reply.text.trimmed().isEmpty())
        return Refusal{"model_failed"};
    return checkedAnswer(reply, inquiry.evidence, m_store);
}

} // namespace cairn::assistant

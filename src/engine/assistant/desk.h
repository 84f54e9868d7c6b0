#pragma once

#include "answer.h"
#include "assistantlimits.h"
#include "usage.h"

#include "engine/library/locallibrary.h"

#include <QSemaphore>

#include <variant>

namespace cairn::assistant {

struct DeskOptions
{
    QString libraryRoot;
    QStringList prefixes; ///< All that visitors can read. With none, the whole library.
    std::optional<llm::Target> target; ///< Without one, visitors can search and read.
    QString key;
    secrets::Allowed allowed;
    QStringList suggestions; ///< Complete answers to these are kept for a day.
    /// Gets what went wrong with the model or the store, which visitors are not told. Any thread.
    std::function<void(const QString &)> onProblem;
};

/// Why a visitor gets no answer.
struct Refusal
{
    /// Stable: "no_model", "visitor_limit", "service_limit", "busy", "model_failed", "unavailable".
    QString reason;
    std::chrono::seconds retryAfter{0};
};

/// Answers strangers at the operator's expense, within the usage limits. Safe on any thread.
class Desk
{
public:
    explicit Desk(DeskOptions options);

    const DeskOptions &options() const { return m_options; }
    /// The library as visitors may see it.
    const library::Library &store() const { return m_store; }

    /// Counts a question against its visitor, unless it is refused.
    std::optional<Refusal> admit(const QString &address) const;
    std::variant<Inquiry, Refusal> search(const Question &question, const Progress &progress);
    /// Waits for its turn. The inquiry must have evidence.
    std::variant<Answer, Refusal> answer(const Question &question, const Inquiry &inquiry,
                                         const std::function<void(const QString &)> &onText,
                                         const Progress &progress);

private:
    std::variant<Answer, Refusal> callModel(const Inquiry &inquiry,
                                            const std::function<void(const QString &)> &onText,
                                            const Progress &progress) const;
    Refusal reported(const QString &reason, const Error &error) const;

    DeskOptions m_options;
    library::LocalLibrary m_store;
    Usage m_usage;
    QSemaphore m_searches{limits::visitorSearchesAtOnce};
    QSemaphore m_places{1 + limits::waitingVisitors};
    QSemaphore m_turn{1};
};

} // namespace cairn::assistant

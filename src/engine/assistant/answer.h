#pragma once

#include "citations.h"
#include "inquiry.h"

#include "engine/llm/client.h"

namespace cairn::assistant {

/// What a model said, and how far its citations hold. That is provenance, not truth.
struct Answer
{
    QList<Part> parts; ///< Untrusted.
    /// Why the model did not finish, translated; nothing if it did.
    std::optional<QString> interruption;

    QString text() const;
    QList<Citation> citations() const;
    /// It has a citation, all of them hold, and the model finished. Otherwise it is partial.
    bool isComplete() const { return faults().isEmpty(); }
    /// Stable: "unfinished", "no_citation", "bad_citation".
    QStringList faults() const;
    /// Whether it is complete and, if not, why: a few translated sentences.
    QString verdict() const;
    QJsonObject toJson() const;
};

/// Checks the citations of a reply, and that the files which they name still have their hashes.
Answer checkedAnswer(const llm::Reply &reply, const Evidence &evidence,
                     const library::Library &store);

/// Asks the model once, and checks its reply. Fails if there is no evidence or no text arrives.
Result<Answer> answerTo(const Inquiry &inquiry, const library::Library &store,
                        const llm::Target &target, const llm::AskOptions &options = {},
                        const Progress &progress = {});

/// The evidence and the answer, as `ask --json` and the web page's routes give them.
QJsonObject outcomeJson(const Evidence &evidence, const std::optional<Answer> &answer);

} // namespace cairn::assistant

#pragma once

#include "evidence.h"

#include "engine/llm/outgoing.h"

namespace cairn::assistant {

/// A question's evidence, and all that would be sent to a model for an answer.
struct Inquiry
{
    Evidence evidence;
    llm::Outgoing outgoing; ///< Empty without evidence, since no model is asked then.
};

/// Sends nothing. Fails as findEvidence() does.
Result<Inquiry> inquire(const library::Library &store, const Question &question,
                        const secrets::Allowed &allowed = {}, const Progress &progress = {},
                        int answerTokens = llm::Request().maxOutputTokens);

} // namespace cairn::assistant

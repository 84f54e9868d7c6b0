#pragma once

#include "turns.h"

#include "engine/llm/outgoing.h"
#include "engine/llm/provider.h"
#include "engine/memory/folder.h"

namespace cairn::memory {

/// Everything that would be sent to a model to extract from one run.
struct Inquiry
{
    llm::Target target;
    QList<Turn> turns; ///< As the model will see them; its citations count from 0 in this list.
    QList<llm::Outgoing> requests; ///< Several if the run exceeds the model's window.
};

/// Sends nothing. Fails with Invalid if the run has no text, and with TooLarge if it would take too
/// many requests.
Result<Inquiry> prepareInquiry(const OpenRun &open, const Folder &folder, const llm::Target &target,
                               const Progress &progress = {});

} // namespace cairn::memory

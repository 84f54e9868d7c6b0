#pragma once

#include "sent.h"

#include "engine/memory/plan.h"
#include "engine/runs/content.h"

namespace cairn::handoff {

struct RoundTrip
{
    memory::Folder folder;
    std::optional<SentPack> sent;
    QString reply;
    memory::Plan plan;
    Timestamp applied;
};

/// The chat pack as the prompt; then the reply, what a person changed about it, and each write.
Run runOf(const RoundTrip &trip, ContentSink &content);

} // namespace cairn::handoff

#pragma once

#include "sent.h"

namespace cairn::handoff {

/// Turns a pack that has no code yet into one for the chat that had `last`: it says what has
/// changed, and keeps only the memory files that have. Returns those as a memory of their own.
memory::Memory makeFollowUp(ChatPack &pack, const memory::Memory &memory, const LastPack &last,
                            bool isShort, const secrets::Allowed &allowed);

} // namespace cairn::handoff

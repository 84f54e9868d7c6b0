#pragma once

#include "chatpack.h"

namespace cairn::handoff {

/// Cuts a pack of memory alone down to `cap` tokens, and says in the pack itself, in its cuts and
/// in its warnings what was cut. The introduction, the task and the closing line always stay; it
/// fails with TooLarge if not even they fit.
Result<void> fitMemory(ChatPack &pack, const memory::Memory &memory, qint64 cap,
                       const secrets::Allowed &allowed);

} // namespace cairn::handoff

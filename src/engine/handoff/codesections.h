#pragma once

#include "taskpack.h"

namespace cairn::handoff {

/// Adds the code for the pack's task and pins from its index, within its codeRoom. It leaves
/// out what ChatPack::seen holds, and brings that up to date. A repeat of the last task gets no
/// second outline. Fails with Cancelled.
Result<void> addCode(ChatPack &pack, const PackRequest &request, bool isRepeat,
                     const secrets::Allowed &allowed, const Progress &progress);

} // namespace cairn::handoff

#pragma once

#include "engine/base/result.h"

namespace cairn::handoff {

/// Makes and measures a few chat packs of the demo project, and leaves a task and a pin for the
/// Handoff page to open with. It does nothing once the project has any measurement. It fails
/// if the user has deleted the memory, which need not keep the demo from opening.
Result<void> addDemoChatPacks(const QString &project);

} // namespace cairn::handoff

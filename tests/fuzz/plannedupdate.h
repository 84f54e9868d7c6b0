#pragma once

#include "engine/memory/plan.h"

namespace cairn::fuzz {

/// A sound memory with one of everything.
const memory::Files &soundMemory();

/// An update may be refused. One that is planned must damage no file, lose no record and forge
/// none, and its new records must be found again.
Result<void> checkPlannedUpdate(const memory::Memory &before, const memory::Update &update);

} // namespace cairn::fuzz

#pragma once

#include "engine/memory/format/yamltree.h"
#include "engine/memory/update.h"

namespace cairn::memory {

/// What a block without a fault asks for. Whatever becomes no item is quoted in a notice.
/// `firstLine` is the block's line in the reply. The hash is left to the caller.
Update updateFrom(const yaml::Node &block, int firstLine);

} // namespace cairn::memory

#pragma once

#include "blocks.h"

namespace cairn::memory {

/// The block as the YAML that its writer meant, with a notice for each repair. Lines keep their
/// numbers.
Block mended(Block block);

} // namespace cairn::memory

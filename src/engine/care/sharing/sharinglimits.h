#pragma once

#include "engine/base/limits.h"

namespace cairn::limits {

/// What one pack may bring, unless the user raises it.
constexpr qint64 pulledPackBytes = 2 * GiB;
constexpr qsizetype offeredPacks = 1'000'000;
/// A git tree or commit, or a bundle's list of packs.
constexpr qint64 listingBytes = 128 * MiB;

} // namespace cairn::limits

#pragma once

#include "engine/base/limits.h"

#include <chrono>

namespace cairn::limits {

/// What one pack may bring, unless the user raises it.
constexpr qint64 pulledPackBytes = 2 * GiB;
constexpr qsizetype offeredPacks = 1'000'000;
/// A git tree or commit, or a bundle's list of packs.
constexpr qint64 listingBytes = 128 * MiB;
/// How long git may say nothing when no person can be asked for anything.
constexpr std::chrono::minutes gitSilence(5);

} // namespace cairn::limits

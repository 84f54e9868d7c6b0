#pragma once

#include <QtGlobal>

namespace cairn::limits {

constexpr qsizetype packTaskCharacters = 20'000;
constexpr qint64 largestPackCap = 10'000'000;
/// Below this, a part would be mostly its own heading.
constexpr qint64 smallestPackPart = 500;
constexpr qint64 packRecordBytes = qint64(256) << 20;

} // namespace cairn::limits

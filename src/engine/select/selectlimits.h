#pragma once

#include "engine/base/limits.h"

namespace cairn::limits {

constexpr int indexedFiles = 200'000;
/// A larger file is left out of the index.
constexpr qint64 indexedCodeBytes = 4 * MiB;
constexpr qint64 indexedTextBytes = 512 * KiB;
/// A file that takes longer to parse is cut up as plain text.
constexpr int parseSeconds = 10;
/// How far back the ranking looks.
constexpr int rankedCommits = 1'000;
constexpr int taskCharacters = 100'000;
/// Of a longer task, only this many distinct words and pairs of words are looked for.
constexpr int taskTerms = 256;

} // namespace cairn::limits

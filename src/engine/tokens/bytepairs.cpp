#include "bytepairs.h"

#include "ranktable.h"

#include <algorithm>
#include <array>
#include <limits>
#include <queue>
#include <vector>

namespace cairn::tokens {
namespace {

/// Of two pairs, the one with the lower rank merges first; of equal ones, the leftmost.
using Rank = std::uint32_t;
constexpr Rank noRank = std::numeric_limits<Rank>::max();
constexpr std::size_t longestScannedPiece = 64;

Rank rankOf(std::string_view bytes)
{
    using namespace ranktable;
    if (bytes.size() > longestToken)
        return noRank;
    for (Key key = keyOf(bytes); buckets[key.bucket] != 0;
         key.bucket = (key.bucket + 1) % bucketCount) {
        if ((buckets[key.bucket] & ~offsetMask) != key.tag)
            continue;
        const Rank offset = buckets[key.bucket] & offsetMask;
        const char *record = reinterpret_cast<const char *>(records) + offset;
        if (bytes == std::string_view(record + 1, static_cast<unsigned char>(*record)))
            return offset;
    }
    return noRank;
}

/// Quadratic, but with no allocation, which wins on words.
std::size_t mergeByScanning(std::string_view piece)
{
    // Part i starts at starts[i]; ranks[i] is that of parts i and i + 1 together.
    std::array<std::size_t, longestScannedPiece + 1> starts;
    std::array<Rank, longestScannedPiece> ranks;
    std::size_t parts = piece.size();
    const auto pairRank = [&](std::size_t i) {
        return i + 1 < parts ? rankOf(piece.substr(starts[i], starts[i + 2] - starts[i])) : noRank;
    };
    for (std::size_t i = 0; i <= parts; ++i)
        starts[i] = i;
    for (std::size_t i = 0; i < parts; ++i)
        ranks[i] = pairRank(i);

    while (true) {
        const std::size_t best =
            std::min_element(ranks.data(), ranks.data() + parts) - ranks.data();
        if (ranks[best] == noRank)
            return parts;
        --parts;
        for (std::size_t i = best + 1; i < parts; ++i) {
            starts[i] = starts[i + 1];
            ranks[i] = ranks[i + 1];
        }
        starts[parts] = piece.size();
        ranks[best] = pairRank(best);
        if (best > 0)
            ranks[best - 1] = pairRank(best - 1);
    }
}

std::size_t mergeByHeap(std::string_view piece)
{
    // One for each byte; only those that start a part are kept up to date.
    struct Part
    {
        Rank withNext = noRank;
        std::uint8_t length = 1;
        std::uint8_t previousLength = 1;
    };
    std::vector<Part> parts(piece.size());
    using Pair = std::pair<Rank, std::size_t>;
    std::priority_queue<Pair, std::vector<Pair>, std::greater<>> pairs;
    const auto rate = [&](std::size_t at) {
        Part &part = parts[at];
        const std::size_t next = at + part.length;
        part.withNext = next < parts.size()
                            ? rankOf(piece.substr(at, part.length + parts[next].length))
                            : noRank;
        if (part.withNext != noRank)
            pairs.emplace(part.withNext, at);
    };
    for (std::size_t at = 0; at < parts.size(); ++at)
        rate(at);

    std::size_t remaining = parts.size();
    while (!pairs.empty()) {
        const auto [rank, at] = pairs.top();
        pairs.pop();
        Part &part = parts[at];
        if (part.withNext != rank)
            continue; // One of the two has merged since.
        Part &absorbed = parts[at + part.length];
        absorbed.withNext = noRank;
        part.length += absorbed.length;
        --remaining;
        if (at + part.length < parts.size())
            parts[at + part.length].previousLength = part.length;
        rate(at);
        if (at > 0)
            rate(at - part.previousLength);
    }
    return remaining;
}

} // namespace

std::size_t tokensInPiece(std::string_view piece)
{
    if (piece.size() == 1 || rankOf(piece) != noRank)
        return 1;
    return piece.size() <= longestScannedPiece ? mergeByScanning(piece) : mergeByHeap(piece);
}

} // namespace cairn::tokens

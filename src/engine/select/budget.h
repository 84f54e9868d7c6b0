#pragma once

#include "digest.h"

#include <vector>

namespace cairn::select {

/// One file's bid for the budget.
struct Bid
{
    const Digest *digest = nullptr;
    std::vector<double> values; ///< By block.
    int headingTokens = 0;      ///< What each run of its blocks costs besides their text.
    bool isPinned = false;
    bool suitsTask = true;   ///< If not, and it is not pinned, only its wanted blocks are taken.
    QList<int> wantedBlocks; ///< Taken whatever their value.
};

struct Pick
{
    int bid = 0;
    int block = 0;
};

/// What fits of the pinned files, of the wanted blocks, and of the blocks with the most value per
/// token, in that order and best first.
QList<Pick> fillBudget(const std::vector<Bid> &bids, qint64 pinnedBudget, qint64 budget);

} // namespace cairn::select

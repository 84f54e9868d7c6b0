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
};

struct Pick
{
    int bid = 0;
    int block = 0;
};

/// The blocks with the most value per token that fit, best first, and pinned files before all.
QList<Pick> fillBudget(const std::vector<Bid> &bids, qint64 pinnedBudget, qint64 budget);

} // namespace cairn::select

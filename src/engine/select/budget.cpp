#include "budget.h"

#include <queue>

namespace cairn::select {
namespace {

class BudgetFiller
{
public:
    explicit BudgetFiller(const std::vector<Bid> &bids) : m_bids(bids)
    {
        for (const Bid &bid : bids)
            m_isTaken.emplace_back(bid.values.size());
    }

    void fill(bool pinned, qint64 budget)
    {
        for (int bid = 0; bid < int(m_bids.size()); ++bid) {
            const bool bids = m_bids[bid].isPinned == pinned && (pinned || m_bids[bid].suitsTask);
            for (int block = 0; bids && block < int(m_isTaken[bid].size()); ++block)
                offer({bid, block});
        }
        // Past this many misses, what still fits is chosen for its size and not for its worth.
        int missesLeft = 50;
        while (!m_offers.empty() && (pinned || missesLeft > 0)) {
            const Pick pick = m_offers.top().pick;
            m_offers.pop();
            if (isTaken(pick.bid, pick.block))
                continue;
            if (!take(pick, budget)) {
                --missesLeft;
                continue;
            }
            // Its neighbours now need no heading of their own.
            offer({pick.bid, pick.block - 1});
            offer({pick.bid, pick.block + 1});
        }
    }

    void takeWanted(qint64 budget)
    {
        for (int bid = 0; bid < int(m_bids.size()); ++bid) {
            for (const int block : m_bids[bid].wantedBlocks) {
                if (exists(bid, block) && !isTaken(bid, block))
                    take({bid, block}, budget);
            }
        }
    }

    const QList<Pick> &picks() const { return m_picks; }

private:
    struct Offer
    {
        double density = 0;
        Pick pick;

        bool operator<(const Offer &other) const
        {
            return std::tie(density, other.pick.bid, other.pick.block)
                   < std::tie(other.density, pick.bid, pick.block);
        }
    };

    bool exists(int bid, int block) const
    {
        return block >= 0 && block < int(m_isTaken[bid].size());
    }
    bool isTaken(int bid, int block) const { return exists(bid, block) && m_isTaken[bid][block]; }

    qint64 costOf(Pick pick) const
    {
        const Bid &bid = m_bids[pick.bid];
        const int newRuns =
            1 - isTaken(pick.bid, pick.block - 1) - isTaken(pick.bid, pick.block + 1);
        return bid.digest->blocks[pick.block].tokens + newRuns * bid.headingTokens;
    }

    bool take(Pick pick, qint64 budget)
    {
        if (m_spent + costOf(pick) > budget)
            return false;
        m_spent += costOf(pick);
        m_isTaken[pick.bid][pick.block] = true;
        m_picks += pick;
        return true;
    }

    void offer(Pick pick)
    {
        if (exists(pick.bid, pick.block) && !isTaken(pick.bid, pick.block))
            m_offers.push(
                {m_bids[pick.bid].values[pick.block] / double(qMax(costOf(pick), 1)), pick});
    }

    const std::vector<Bid> &m_bids;
    std::vector<std::vector<bool>> m_isTaken;
    std::priority_queue<Offer> m_offers;
    QList<Pick> m_picks;
    qint64 m_spent = 0;
};

} // namespace

QList<Pick> fillBudget(const std::vector<Bid> &bids, qint64 pinnedBudget, qint64 budget)
{
    BudgetFiller filler(bids);
    filler.fill(true, pinnedBudget);
    filler.takeWanted(pinnedBudget);
    filler.fill(false, budget);
    return filler.picks();
}

} // namespace cairn::select

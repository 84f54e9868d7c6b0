#include "decisiongraph.h"

#include "engine/base/tr.h"
#include "model/handoff/itemfields.h"

namespace cairn {
namespace {

using Decisions = QList<const memory::Decision *>;

/// How many slots above a decision its requirement may stand.
constexpr int longestLink = 6;

/// The decisions as trees, each rooted in the one that nothing superseded.
struct Lineages
{
    explicit Lineages(const Decisions &decisions)
        : successor(decisions.size(), -1),
          predecessors(decisions.size()),
          weight(decisions.size(), 1)
    {
        QHash<QString, int> byId;
        for (int i = 0; i < decisions.size(); ++i)
            byId.insert(decisions[i]->id, i);
        byId.remove({});
        for (int i = 0; i < decisions.size(); ++i)
            successor[i] = byId.value(decisions[i]->supersededBy, -1);
        findRoots();
        weigh();
    }

    /// A cycle has no end, so its first member stands in as the root.
    void findRoots()
    {
        QList<int> reachedFrom(successor.size(), -1);
        QList<bool> isRoot(successor.size());
        for (int start = 0; start < successor.size(); ++start) {
            int at = start;
            for (; at >= 0 && reachedFrom[at] < 0; at = successor[at])
                reachedFrom[at] = start;
            if (at >= 0 && reachedFrom[at] == start)
                isRoot[at] = true;
        }
        for (int i = 0; i < successor.size(); ++i)
            (isRoot[i] || successor[i] < 0 ? roots : predecessors[successor[i]]) += i;
    }

    void weigh()
    {
        QList<int> downwards = roots;
        for (qsizetype i = 0; i < downwards.size(); ++i)
            downwards += predecessors[downwards[i]];
        std::ranges::reverse(downwards);
        for (const int node : std::as_const(downwards)) {
            for (const int older : std::as_const(predecessors[node]))
                weight[node] += weight[older];
            std::ranges::stable_sort(predecessors[node], {},
                                     [this](int older) { return weight[older]; });
        }
    }

    QList<int> successor;
    QList<QList<int>> predecessors; ///< The one with the longest history last.
    QList<int> weight;
    QList<int> roots;
};

/// Fills in the nodes, and returns the decision of each. The heaviest predecessor comes last and
/// keeps the lane, so rails never cross and lanes stay few.
Decisions placeDecisions(const Decisions &decisions, DecisionGraph &graph)
{
    const Lineages lineages(decisions);
    Decisions placed;
    QList<int> rowOf(decisions.size());
    for (const int root : lineages.roots) {
        for (QList<std::pair<int, int>> pending = {{root, 0}}; !pending.isEmpty();) {
            const auto [at, lane] = pending.takeLast();
            rowOf[at] = int(placed.size());
            placed += decisions[at];
            graph.nodes += {.lane = lane, .successor = lineages.successor[at]};
            graph.lanes = std::max(graph.lanes, lane + 1);
            const QList<int> &older = lineages.predecessors[at];
            for (auto next = older.rbegin(); next != older.rend(); ++next)
                pending.append({*next, next == older.rbegin() ? lane : lane + 1});
        }
    }
    for (DecisionGraph::Node &node : graph.nodes)
        node.successor = rowOf.value(node.successor, -1);
    return placed;
}

void placeRequirements(const memory::Memory &memory, const Decisions &placed, DecisionGraph &graph)
{
    QHash<QString, MemoryRow> requirements;
    QHash<QString, QStringList> claimed;
    for (const memory::Requirement &requirement : memory.requirements) {
        MemoryRow &row = requirements[requirement.id] = requirementRow(requirement);
        // The arrows show what covers it.
        if (row.state == MemoryRow::State::Good)
            row.detail = memoryWord(requirement.type);
        for (const QString &id : requirement.satisfiedBy)
            claimed[id] += requirement.id;
    }
    QHash<QString, int> latestTarget;
    int slot = 0;
    for (int row = 0; row < placed.size(); ++row) {
        DecisionGraph::Node &node = graph.nodes[row];
        node.slot = slot;
        QStringList ids = placed[row]->satisfies + claimed.value(placed[row]->id);
        ids.removeDuplicates();
        for (const QString &id : std::as_const(ids)) {
            const int known = latestTarget.value(id, -1);
            if (known < 0 || node.slot - graph.targets[known].slot > longestLink) {
                const MemoryRow missing{.key = id,
                                        .label = id,
                                        .title = Tr::tr("No such requirement"),
                                        .state = MemoryRow::State::Broken};
                latestTarget.insert(id, int(graph.targets.size()));
                graph.targets += {requirements.value(id, missing), slot++};
            }
            node.targets += latestTarget[id];
        }
        std::ranges::sort(node.targets);
        node.height = std::max(1, slot - node.slot);
        slot = node.slot + node.height;
    }
}

} // namespace

DecisionGraph DecisionGraph::of(const memory::Memory &memory, const QString &filter)
{
    Decisions decisions;
    for (const memory::Decision &decision : memory.decisions) {
        if (filter.isEmpty() || matchesFilter(decisionRow(decision), filter))
            decisions += &decision;
    }
    // A longer id has a higher number.
    std::ranges::stable_sort(decisions, std::greater(), [](const memory::Decision *each) {
        return std::pair(each->id.size(), QStringView(each->id));
    });

    DecisionGraph graph;
    const Decisions placed = placeDecisions(decisions, graph);
    placeRequirements(memory, placed, graph);
    for (const memory::Decision *decision : placed)
        graph.rows += decisionRow(*decision);
    return graph;
}

} // namespace cairn

#pragma once

#include "memoryrows.h"

namespace cairn {

/// Where decisions and requirements go in a drawing that only grows downwards. Each decision has a
/// row, with what it superseded below it, joined by rails. The requirements stand beside the
/// decisions that satisfy them, and are repeated rather than joined from far away.
struct DecisionGraph
{
    struct Node
    {
        int slot = 0;       ///< From the top; a row is one or more slots high.
        int height = 1;     ///< In slots.
        int lane = 0;       ///< Of its rail. There are at most log2(rows) + 1.
        int successor = -1; ///< The row that superseded it: above it, unless it closes a cycle.
        QList<int> targets; ///< The requirements that it satisfies.
    };

    struct Target
    {
        MemoryRow requirement;
        int slot = 0;
    };

    /// The decisions that match the filter, newest first.
    static DecisionGraph of(const memory::Memory &memory, const QString &filter = {});

    MemoryRows rows;
    QList<Node> nodes;     ///< One for each row.
    QList<Target> targets; ///< From the top.
    int lanes = 1;
};

} // namespace cairn

#include "turntree.h"

#include <limits>

namespace cairn {

TurnTree::Turn TurnTree::begin(Turn parent)
{
    m_nodes += Node{parent, 0};
    m_tip = Turn(m_nodes.size() - 1);
    return m_tip;
}

TurnTree::Turn TurnTree::beginThread()
{
    if (m_threads < std::numeric_limits<quint16>::max())
        ++m_threads;
    m_nodes += Node{m_tip, m_threads};
    return Turn(m_nodes.size() - 1);
}

void TurnTree::rewind(int turns)
{
    for (; turns > 0 && m_tip != root; --turns)
        m_tip = m_nodes[m_tip].parent;
}

QList<bool> TurnTree::abandoned() const
{
    QList<bool> left(m_nodes.size(), true);
    left[root] = false;
    for (Turn turn = m_tip; turn != root; turn = m_nodes[turn].parent)
        left[turn] = false;
    for (Turn turn = root; turn < m_nodes.size(); ++turn) {
        if (m_nodes[turn].thread != 0)
            left[turn] = left[m_nodes[turn].parent];
    }
    return left;
}

} // namespace cairn

#pragma once

#include <QList>

namespace cairn {

/// A conversation's turns: each a prompt with all that answers it, hanging from the turn that it
/// followed. A rewind goes on from an earlier turn, and so abandons those after it.
class TurnTree
{
public:
    using Turn = int;
    static constexpr Turn root = 0; ///< What comes before any prompt.

    /// Starts the turn that the conversation now ends in.
    Turn begin(Turn parent);
    /// Starts a sub-agent's conversation, which stands or falls with the tip.
    Turn beginThread();
    /// Takes the last turns back.
    void rewind(int turns);

    Turn tip() const { return m_tip; }
    quint16 threadOf(Turn turn) const { return m_nodes[turn].thread; }
    /// For each turn, whether it was left behind.
    QList<bool> abandoned() const;

private:
    struct Node
    {
        Turn parent = root;
        quint16 thread = 0;
    };

    QList<Node> m_nodes{Node()};
    Turn m_tip = root;
    quint16 m_threads = 0;
};

} // namespace cairn

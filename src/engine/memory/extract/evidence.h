#pragma once

#include "turns.h"

#include "engine/memory/update.h"

namespace cairn::memory {

/// Checks what a model cites against the turns that it was shown. That proves that the words were
/// said there, not that the item follows from them.
class EvidenceCheck
{
public:
    explicit EvidenceCheck(const QList<Turn> &turns);

    /// The item with its `(evidence: turn 2 - 'quote')` spans moved from its texts to its evidence.
    /// It is included only if all of one quote is in a turn, whichever turn the model named.
    Item checked(Item item) const;

private:
    Evidence evidenceFor(qsizetype turn, const QString &quote) const;

    QList<Place> m_places;
    QStringList m_texts;
};

} // namespace cairn::memory

#pragma once

#include "removal.h"

namespace cairn {

struct Forgetting
{
    /// Every pack of the runs and of their sub-agents, with the forks and copies made from them.
    Removal removal;
    /// Runs that stay although they continue a forgotten one, and so may repeat its text.
    QList<StoredPack> continuations;
    QSet<Hold> holds; ///< The ways in which something outside the store names these packs.

    /// A few translated sentences on what goes, and on what forgetting cannot reach.
    QStringList describe() const;
};

/// Each name is a run's id, or a pack's in any form that Store::resolve() takes. One that is
/// forgotten already is no error. It changes nothing.
Result<Forgetting> previewForgetting(const Store &store, const QStringList &names,
                                     const Progress &progress = {});

/// Removes the runs from the store, the drafts and every cache, and keeps them from coming back by
/// import or pull. It waits for a running import, and returns what it did.
Result<Forgetting> forget(const Store &store, const QStringList &names,
                          const Progress &progress = {});

/// Whether a forget() was cut short. Any later one, even of no names, finishes its work.
bool isForgettingUnfinished(const Store &store);

/// Lets a forgotten run or pack be imported or pulled again. Fails with NotFound.
Result<void> allowAgain(const Store &store, const QString &name, const Progress &progress = {});

} // namespace cairn

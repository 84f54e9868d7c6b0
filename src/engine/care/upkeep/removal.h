#pragma once

#include "inventory.h"

namespace cairn {

/// What taking some packs out of a store comes to.
struct Removal
{
    QList<StoredPack> packs;
    QStringList drafts;
    QList<ObjectId> objects; ///< Those that nothing else needs; manifests last.
    qint64 bytes = 0;
    int leftovers = 0; ///< How many of `objects` belong to no pack at all.
    /// Objects of `packs` that stay, because other packs or drafts hold the same bytes.
    int sharedObjects = 0;
    /// Packs that stay and whose manifests cannot be read. While there are any, leftovers stay too:
    /// they may be what a repair needs.
    int unreadablePacks = 0;

    bool isEmpty() const { return packs.isEmpty() && drafts.isEmpty() && objects.isEmpty(); }
};

/// ctx writes a pack's objects one by one and takes no lock, so new leftovers may be its work in
/// progress.
enum class Leftovers { Old, All };

/// Drafts of the packs go with them.
Removal planRemoval(const Inventory &inventory, const QSet<ObjectId> &packs, Leftovers leftovers);

/// For the holder of lockForSweep(), with a plan made while holding it. Whenever it is cut short,
/// every pack that is still listed is whole.
Result<void> carryOut(const Store &store, const Removal &removal);

} // namespace cairn

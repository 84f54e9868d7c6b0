#pragma once

#include "store.h"

#include <QHash>

namespace cairn {

// What a store remembers about its packs. Each record is a file whose name is a hash, so
// writers need no common lock and a forgotten run leaves no readable trace.

/// Why something outside the store may name a pack. `gc` never drops a pack that has a hold.
enum class Hold { Attested, Cited, Pushed, Pulled };

/// The stable name in JSON and on disk: "attested", "cited", "pushed" or "pulled".
const char *nameOf(Hold hold);

/// Durable on return, and cheap if it is recorded already. Call it before the pack is named
/// anywhere, or registered by a pull: a needless hold costs nothing but disk.
Result<void> holdPacks(const Store &store, const QList<ObjectId> &packs, Hold hold);
Result<QHash<ObjectId, QList<Hold>>> readHolds(const Store &store);

/// What stands for a run among the forgotten; a pack stands for itself.
ObjectId forgottenKey(const QString &runId);
bool isForgotten(const Store &store, const ObjectId &key);
QList<ObjectId> forgottenKeys(const Store &store);
/// Records keys that belong together, such as a run's and those of its packs. Durable on return.
Result<void> recordForgotten(const Store &store, const QList<ObjectId> &keys);
/// Lets a key, and those recorded with it, into the store again.
Result<void> clearForgotten(const Store &store, const ObjectId &key);

} // namespace cairn

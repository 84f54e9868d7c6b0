#pragma once

#include "catalog.h"

/// The catalog's tables of packs and runs, and how they are kept in step with a store.
namespace cairn::catalogtables {

extern const char *const schema;
/// Rises whenever the schema, or what is worked out for it, changes.
constexpr int version = 3;

/// Enters what the store has gained and drops what it has lost. Returns the packs that cannot be
/// read; those are never cached, so that a repair shows at once.
Result<QList<PackSummary>> catchUp(Database &database, const Store &store,
                                   const Progress &progress);

/// Enters one pack, unless it is there. Call it inside a transaction.
Result<void> enter(Database &database, const Store &store, const OpenRun &stored);

Result<PackList> select(Database &database, const PackFilter &filter);

} // namespace cairn::catalogtables

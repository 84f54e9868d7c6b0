#pragma once

#include "catalog.h"

/// The words of each run's newest pack, in the catalog's FTS5 table. It keeps no text: a row's id
/// says which run and place it stands for, and the store has the rest.
namespace cairn::searchindex {

/// Indexes every run whose newest pack is not indexed yet, or has been repaired since. Returns the
/// packs that are indexed only in part, because a text is damaged.
Result<QList<ObjectId>> catchUp(Database &database, const Store &store, const Progress &progress);

/// Indexes a pack if it is the newest of its run. Of a run that has grown, only what changed is
/// indexed again. Call it inside a transaction.
Result<void> enter(Database &database, const Store &store, const OpenRun &stored,
                   const Progress &progress);

Result<QList<PackMatches>> find(Database &database, const SearchQuery &query);

} // namespace cairn::searchindex

#pragma once

#include "content.h"
#include "searchquery.h"

#include "engine/base/progress.h"
#include "engine/base/sqlite.h"

namespace cairn {

/// What a list shows of a pack. An empty value means "not recorded".
struct PackSummary
{
    ObjectId pack;
    QString damage; ///< Why the manifest cannot be read. If set, only `pack` is known.
    QString run;
    QString title;
    QString agent;
    QString model;
    QString branch;
    Timestamp started;
    Timestamp created;
    int steps = 0;
    int toolCalls = 0;
    int failedCalls = 0;
    int filesWritten = 0;
    /// In a list from the catalog, without the requests that an earlier run also holds.
    std::optional<TokenUsage> usage;
    int copiedCalls = 0; ///< How many of `toolCalls` an earlier run also holds.
    ObjectId parent;     ///< The pack that it was forked from.
    QString parentRun;   ///< The run whose sub-agent it is.
    QString forkedFrom;  ///< The run whose history it continues.
    bool edited = false;
    bool superseded = false; ///< The same run has a newer pack.
};

PackSummary summarize(const OpenRun &run);

struct PackFilter
{
    QString agent; ///< Part of the agent's name or of its format's, in any case.
    QString model; ///< Part of the model's name, in any case.
    Timestamp since;
    Timestamp until;
    bool withSuperseded = false;
    int skip = 0;
    int limit = -1;
};

struct PackList
{
    QList<PackSummary> packs; ///< Newest first, after the damaged ones.
    int total = 0;            ///< How many there are without `skip` and `limit`.
};

struct PackMatches
{
    ObjectId pack;
    QList<Place> places; ///< In the order of Place, not of reading.
};

/// Lists and searches a store's packs through a cache in the user's own folders.
///
/// Every question first catches up with the store, whoever changed it; a cache that is missing,
/// corrupt or of another version is rebuilt. Use one Catalog per thread; any number can be open.
class Catalog
{
public:
    static Result<Catalog> open(const Store &store);

    Result<PackList> list(const PackFilter &filter = {}, const Progress &progress = {});
    /// The newest pack of a run. Fails with NotFound.
    Result<ObjectId> newestPackOf(const QString &runId);
    /// Searches the newest pack of every run; newest first.
    Result<QList<PackMatches>> search(const SearchQuery &query, const Progress &progress = {});

    /// Lists and indexes a pack that was just stored, which saves reading its manifest back.
    Result<void> add(const OpenRun &stored);

private:
    explicit Catalog(Store store) : m_store(std::move(store)) {}
    Result<void> connect();
    /// Runs `work`, and once more on a new cache if that fails because of the cache.
    Result<void> withCache(const std::function<Result<void>(Database &)> &work);

    Store m_store;
    std::optional<Database> m_database;
};

} // namespace cairn

#pragma once

#include "content.h"
#include "searchquery.h"

#include "engine/base/cachedatabase.h"
#include "engine/base/progress.h"

namespace cairn {

/// What a list shows of a pack. An empty value means "not recorded".
struct PackSummary
{
    ObjectId pack;
    QString damage; ///< Why the manifest cannot be read. If set, only `pack` is known.
    QString run;
    QString title;
    QString format;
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
    qint64 sourceSize = 0;
    bool edited = false;
    bool superseded = false; ///< The same run has a newer pack.
};

PackSummary summarize(const OpenRun &run);

struct PackFilter
{
    QString agent; ///< Part of the agent's name or of its format's, in any case.
    QString model; ///< Part of the model's name, in any case.
    /// A run counts if any part of it lies between these two.
    Timestamp since;
    Timestamp until;
    bool withSuperseded = false;
    int skip = 0;
    int limit = -1;
};

struct PackList
{
    QList<PackSummary> packs; ///< The damaged ones, whatever the filter; then newest first.
    int total = 0;            ///< How many pass the filter, before `skip` and `limit`.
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
    /// Other packs that record exactly what `pack` does, but were created at another time.
    /// Fails with Busy rather than wait for another process.
    Result<QList<ObjectId>> duplicatesOf(const ObjectId &pack);
    /// Searches the newest pack of every run; newest first.
    Result<QList<PackMatches>> search(const SearchQuery &query, const Progress &progress = {});

    /// The packs that the last search() left out, in whole or in part, because they are damaged.
    const QList<ObjectId> &unsearched() const { return m_unsearched; }

    /// Lists and indexes a pack that was just stored, which saves reading its manifest back.
    Result<void> add(const OpenRun &stored, const Progress &progress = {});

private:
    explicit Catalog(const Store &store);

    Store m_store;
    CacheDatabase m_cache;
    QList<ObjectId> m_unsearched;
};

} // namespace cairn

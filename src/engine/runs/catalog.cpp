#include "catalog.h"

#include "catalogtables.h"
#include "runtext.h"
#include "searchindex.h"

#include "engine/base/userfolders.h"

#include <QScopeGuard>

namespace cairn {

PackSummary summarize(const OpenRun &run)
{
    const Run &recorded = *run.run;
    const RunDetails details = recorded.details.value_or(RunDetails());
    PackSummary summary{.pack = run.pack,
                        .run = recorded.details ? details.id() : QString(),
                        .title = titleOf(recorded, *run.content),
                        .format = details.format,
                        .agent = details.agent,
                        .model = recorded.model,
                        .branch = details.branch,
                        .started = details.started,
                        .created = recorded.created,
                        .steps = int(recorded.steps.size()),
                        .filesWritten = recorded.filesWritten(),
                        .usage = recorded.usage(),
                        .parent = recorded.parent,
                        .parentRun = details.parentRun,
                        .forkedFrom = details.forkedFrom,
                        .sourceSize = details.source.size,
                        .edited = details.edited};
    for (const Step &step : recorded.steps) {
        if (!step.isToolCall())
            continue;
        ++summary.toolCalls;
        summary.failedCalls += step.outcome == Outcome::Failed ? 1 : 0;
        summary.copiedCalls += step.standing.copied ? 1 : 0;
    }
    return summary;
}

Catalog::Catalog(const Store &store)
    : m_store(store),
      m_cache(QString("%1/catalog-%2.sqlite")
                  .arg(userfolders::projectCache(store.projectRoot()),
                       QString::number(catalogtables::version)),
              catalogtables::schema)
{}

Result<Catalog> Catalog::open(const Store &store)
{
    Catalog catalog(store);
    CAIRN_TRY(catalog.m_cache.use([](Database &) { return Result<void>(); }));
    return catalog;
}

Result<PackList> Catalog::list(const PackFilter &filter, const Progress &progress)
{
    PackList list;
    CAIRN_TRY(m_cache.use([&](Database &database) -> Result<void> {
        CAIRN_ASSIGN(const QList<PackSummary> damaged,
                     catalogtables::catchUp(database, m_store, progress));
        CAIRN_ASSIGN(list, catalogtables::select(database, filter));
        list.packs = damaged + list.packs;
        return {};
    }));
    return list;
}

Result<ObjectId> Catalog::newestPackOf(const QString &runId)
{
    ObjectId pack;
    CAIRN_TRY(m_cache.use([&](Database &database) -> Result<void> {
        CAIRN_TRY(catalogtables::catchUp(database, m_store, {}));
        return database.query(
            "SELECT newest FROM runs WHERE name = ?",
            [&pack](const SqlRow &row) { pack = row.id(0); }, runId);
    }));
    if (pack.isNull())
        return Error{ErrorCode::NotFound, Tr::tr("the run %1 has not been imported").arg(runId)};
    return pack;
}

Result<QList<ObjectId>> Catalog::duplicatesOf(const ObjectId &pack)
{
    QList<ObjectId> duplicates;
    CAIRN_TRY(m_cache.use([&](Database &database) -> Result<void> {
        duplicates.clear();
        constexpr int patienceMs = 200;
        database.setPatience(patienceMs);
        const auto restore = qScopeGuard([&database] { database.setPatience(); });
        CAIRN_TRY(catalogtables::catchUp(database, m_store, {}));
        return database.query(
            R"(
            SELECT hash FROM packs WHERE hash != ?1
                AND timeless_hash = (SELECT timeless_hash FROM packs WHERE hash = ?1)
            ORDER BY created, created_ns)",
            [&duplicates](const SqlRow &row) { duplicates += row.id(0); }, pack);
    }));
    return duplicates;
}

Result<QList<PackMatches>> Catalog::search(const SearchQuery &query, const Progress &progress)
{
    QList<PackMatches> matches;
    if (query.isEmpty())
        return matches;
    CAIRN_TRY(m_cache.use([&](Database &database) -> Result<void> {
        CAIRN_ASSIGN(const QList<PackSummary> damaged,
                     catalogtables::catchUp(database, m_store, progress));
        CAIRN_ASSIGN(m_unsearched, searchindex::catchUp(database, m_store, progress));
        for (const PackSummary &pack : damaged)
            m_unsearched += pack.pack;
        CAIRN_ASSIGN(matches, searchindex::find(database, query));
        return {};
    }));
    return matches;
}

Result<void> Catalog::add(const OpenRun &stored, const Progress &progress)
{
    return m_cache.use([&](Database &database) -> Result<void> {
        // Apart, so that others can list the pack while it is being indexed.
        CAIRN_TRY(
            database.transaction([&] { return catalogtables::enter(database, m_store, stored); }));
        return database.transaction(
            [&] { return searchindex::enter(database, m_store, stored, progress); });
    });
}

} // namespace cairn

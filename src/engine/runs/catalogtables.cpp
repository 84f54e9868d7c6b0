#include "catalogtables.h"

#include "pack.h"
#include "redactedfrom.h"

#include "engine/base/platform.h"
#include "engine/store/manifestwriter.h"

#include <QtConcurrentMap>
#include <QtEndian>

namespace cairn::catalogtables {

const char *const schema = R"(
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE, -- the run's id; for a log or a fork, the pack's hash
        newest BLOB,
        -- What the newest pack holds that `history` credits to another run.
        shared_calls INTEGER DEFAULT 0, shared_input INTEGER DEFAULT 0,
        shared_cache_read INTEGER DEFAULT 0, shared_cache_write INTEGER DEFAULT 0,
        shared_output INTEGER DEFAULT 0,
        -- The pack whose texts are in the search index, and under which slot.
        indexed BLOB, slot INTEGER,
        unreadable BLOB); -- an object that was damaged then, and so left out

    CREATE TABLE packs (
        hash BLOB NOT NULL UNIQUE, file_size INTEGER, file_time INTEGER, run INTEGER,
        run_name TEXT, title TEXT, format TEXT, agent TEXT, model TEXT, branch TEXT,
        started INTEGER, started_ns INTEGER, created INTEGER, created_ns INTEGER,
        steps INTEGER, calls INTEGER, failed_calls INTEGER, copied_calls INTEGER, files INTEGER,
        input INTEGER, cache_read INTEGER, cache_write INTEGER, output INTEGER,
        parent BLOB, parent_run TEXT, forked_from TEXT, edited INTEGER,
        source_size INTEGER, reader INTEGER, timeless_hash BLOB, redacted INTEGER);
    CREATE INDEX packs_by_time ON packs (created DESC, created_ns DESC, hash);
    CREATE INDEX packs_by_run ON packs (run);

    -- Each tool call and request, with the earliest run that holds it.
    CREATE TABLE history (
        key INTEGER PRIMARY KEY, run INTEGER,
        calls INTEGER, input INTEGER, cache_read INTEGER, cache_write INTEGER, output INTEGER);

    CREATE TABLE slots (id INTEGER PRIMARY KEY);
    CREATE VIRTUAL TABLE texts USING fts5 (
        body, content = '', columnsize = 0, tokenize = 'unicode61 remove_diacritics 2');
)";

namespace {

/// The hash that a log's manifest would have if it were created at no particular time.
ObjectId timelessHash(const Run &run)
{
    if (run.details)
        return {};
    ManifestHeader header = static_cast<const ManifestHeader &>(run);
    header.created = {};
    JsonWriter json;
    writeManifestStart(json, header, {run.prompts.begin(), run.prompts.end()});
    for (const Step &step : run.steps)
        writeManifestStep(json, step);
    writeManifestEnd(json, header);
    return ObjectId::of(json.take());
}

/// Credits a call or request to the earliest run that holds it, and notes it as shared in the
/// other.
Result<void> claim(Database &database, qint64 run, QByteArrayView identity, int calls,
                   const TokenUsage &usage)
{
    const auto key = qFromLittleEndian<qint64>(ObjectId::of(identity).raw().data());
    CAIRN_TRY(database.run("INSERT OR IGNORE INTO history VALUES (?, ?, ?, ?, ?, ?, ?)", key, run,
                           calls, usage.input, usage.cacheRead, usage.cacheWrite, usage.output));
    if (database.changedRows() > 0)
        return {};
    CAIRN_ASSIGN(const qint64 owner,
                 database.integer("SELECT run FROM history WHERE key = ?", key));
    if (owner != run) {
        CAIRN_ASSIGN(const qint64 later, database.integer(R"(
            SELECT id FROM runs JOIN packs ON hash = newest WHERE id IN (?, ?)
            ORDER BY started DESC, started_ns DESC, created DESC, created_ns DESC, name DESC
            LIMIT 1)",
                                                          owner, run));
        CAIRN_TRY(later == run ? database.run(R"(
            UPDATE runs SET shared_calls = shared_calls + ?, shared_input = shared_input + ?,
                shared_cache_read = shared_cache_read + ?,
                shared_cache_write = shared_cache_write + ?, shared_output = shared_output + ?
            WHERE id = ?)",
                                              calls, usage.input, usage.cacheRead, usage.cacheWrite,
                                              usage.output, run)
                               : database.run(R"(
            UPDATE runs SET shared_calls = shared_calls + calls, shared_input = shared_input + input,
                shared_cache_read = shared_cache_read + cache_read,
                shared_cache_write = shared_cache_write + cache_write,
                shared_output = shared_output + output
            FROM history WHERE key = ? AND id = run)",
                                              key));
        if (later == run)
            return {};
    }
    return database.run("REPLACE INTO history VALUES (?, ?, ?, ?, ?, ?, ?)", key, run, calls,
                        usage.input, usage.cacheRead, usage.cacheWrite, usage.output);
}

Result<void> claimHistory(Database &database, qint64 id, const OpenRun &stored)
{
    const Run &run = *stored.run;
    for (const Step &step : run.steps) {
        if (!step.isToolCall() || step.callId.isEmpty() || step.standing.copied)
            continue;
        // Some models number their calls from 0 in every session, so an id alone proves no copy.
        CAIRN_ASSIGN(const QByteArray parameters, stored.content->parameters(step));
        CAIRN_TRY(claim(database, id, step.callId + '\n' + step.tool.toUtf8() + '\n' + parameters,
                        1, {}));
    }
    for (const Request &request : run.details->requests) {
        if (!request.id.isEmpty() && !request.standing.copied)
            CAIRN_TRY(claim(database, id, request.id, 0, request.usage));
    }
    return {};
}

Result<void> insertPack(Database &database, const Store &store, qint64 run, const OpenRun &stored)
{
    const PackSummary pack = summarize(stored);
    const platform::FileStatus file = platform::statusOf(store.objectPath(pack.pack));
    const TokenUsage usage = pack.usage.value_or(TokenUsage());
    return database.run(
        "INSERT INTO packs VALUES (?,?,?,?, ?,?,?,?,?,?, ?,?,?,?, ?,?,?,?,?, ?,?,?,?, ?,?,?,?, ?,?,?,?)",
        pack.pack, file.size, file.modifiedNs, run, pack.run, pack.title, pack.format, pack.agent,
        pack.model, pack.branch, pack.started.unixSeconds(), pack.started.nanoseconds(),
        pack.created.unixSeconds(), pack.created.nanoseconds(), pack.steps, pack.toolCalls,
        pack.failedCalls, pack.copiedCalls, pack.filesWritten,
        pack.usage ? std::optional(usage.input) : std::nullopt, usage.cacheRead, usage.cacheWrite,
        usage.output, pack.parent, pack.parentRun, pack.forkedFrom, pack.edited, pack.sourceSize,
        stored.run->details ? stored.run->details->readerVersion : 0, timelessHash(*stored.run),
        !redactedFrom(*stored.run).isNull());
}

PackSummary summaryIn(const SqlRow &row)
{
    int column = 0;
    const auto text = [&] { return row.text(column++); };
    const auto integer = [&] { return row.integer(column++); };
    const auto time = [&] {
        const qint64 seconds = integer();
        return Timestamp::fromUnix(seconds, int(integer()));
    };
    const auto usage = [&] {
        const bool isRecorded = !row.isNull(column);
        const TokenUsage counts{integer(), integer(), integer(), integer()};
        return isRecorded ? std::optional(counts) : std::nullopt;
    };
    // Braces evaluate in order.
    return {.pack = row.id(column++),
            .run = text(),
            .title = text(),
            .format = text(),
            .agent = text(),
            .model = text(),
            .branch = text(),
            .started = time(),
            .created = time(),
            .steps = int(integer()),
            .toolCalls = int(integer()),
            .failedCalls = int(integer()),
            .filesWritten = int(integer()),
            .usage = usage(),
            .copiedCalls = int(integer()),
            .parent = row.id(column++),
            .parentRun = text(),
            .forkedFrom = text(),
            .sourceSize = integer(),
            .edited = integer() != 0,
            .superseded = integer() != 0};
}

/// Drops a pack that is gone or damaged. What a run's newest pack left in the history and the
/// search index cannot be taken out without it, so then everything is dropped, and true returned.
Result<bool> dropPack(Database &database, const ObjectId &pack)
{
    CAIRN_ASSIGN(const qint64 wasNewest,
                 database.integer("SELECT 1 FROM runs WHERE newest = ?", pack));
    CAIRN_TRY(database.transaction([&] {
        if (!wasNewest)
            return database.run("DELETE FROM packs WHERE hash = ?", pack);
        return database.script("DELETE FROM runs; DELETE FROM packs; DELETE FROM history;"
                               "INSERT INTO texts (texts) VALUES ('delete-all')");
    }));
    return wasNewest != 0;
}

/// Returns the registered packs that the tables lack, once they hold no others.
Result<QList<ObjectId>> dropLostPacks(Database &database, const Store &store)
{
    // The tables are read first: a pack that is registered meanwhile must not look lost.
    QHash<ObjectId, std::pair<qint64, qint64>> known;
    CAIRN_TRY(
        database.query("SELECT hash, file_size, file_time FROM packs", [&known](const SqlRow &row) {
            known.insert(row.id(0), {row.integer(1), row.integer(2)});
        }));
    CAIRN_ASSIGN(const QList<ObjectId> registered, store.packs());

    // With thousands of packs, these system calls are most of what a question costs.
    const QList<platform::FileStatus> files =
        QtConcurrent::blockingMapped(registered, [&store](const ObjectId &pack) {
            return platform::statusOf(store.objectPath(pack));
        });

    QList<ObjectId> missing;
    for (qsizetype i = 0; i < registered.size(); ++i) {
        const ObjectId &pack = registered[i];
        const platform::FileStatus &file = files[i];
        if (known.contains(pack) && known.value(pack) == std::pair(file.size, file.modifiedNs)) {
            known.remove(pack);
        } else if (known.contains(pack) && store.isIntact(pack)) {
            known.remove(pack);
            CAIRN_TRY(database.run("UPDATE packs SET file_size = ?, file_time = ? WHERE hash = ?",
                                   file.size, file.modifiedNs, pack));
        } else {
            missing += pack;
        }
    }
    for (const ObjectId &lost : known.keys()) {
        CAIRN_ASSIGN(const bool droppedAll, dropPack(database, lost));
        if (droppedAll)
            return registered;
    }
    return missing;
}

} // namespace

Result<QList<PackSummary>> catchUp(Database &database, const Store &store, const Progress &progress)
{
    CAIRN_ASSIGN(const QList<ObjectId> missing, dropLostPacks(database, store));
    QList<PackSummary> damaged;
    for (qsizetype i = 0; i < missing.size(); ++i) {
        CAIRN_TRY(progress.check());
        progress.advance(i, missing.size());
        if (const Result<OpenRun> stored = openPack(store, missing[i]))
            CAIRN_TRY(database.transaction([&] { return enter(database, store, *stored); }));
        else
            damaged += PackSummary{.pack = missing[i], .damage = stored.error().message};
    }
    std::ranges::sort(damaged, {}, &PackSummary::pack);
    return damaged;
}

Result<void> enter(Database &database, const Store &store, const OpenRun &stored)
{
    CAIRN_ASSIGN(const qint64 isKnown,
                 database.integer("SELECT 1 FROM packs WHERE hash = ?", stored.pack));
    if (isKnown)
        return {};

    const std::optional<RunDetails> &details = stored.run->details;
    const bool isRecord = details && !details->edited;
    const QString name = isRecord ? details->id() : stored.pack.hex();
    CAIRN_TRY(database.run("INSERT OR IGNORE INTO runs (name) VALUES (?)", name));
    CAIRN_ASSIGN(const qint64 run, database.integer("SELECT id FROM runs WHERE name = ?", name));
    CAIRN_TRY(insertPack(database, store, run, stored));

    CAIRN_TRY(database.run(R"(
        UPDATE runs SET newest = ?2, shared_calls = 0, shared_input = 0, shared_cache_read = 0,
            shared_cache_write = 0, shared_output = 0
        WHERE id = ?1 AND ?2 = (SELECT hash FROM packs WHERE run = ?1
            ORDER BY source_size DESC, reader DESC, created DESC, created_ns DESC, redacted, hash
            LIMIT 1))",
                           run, stored.pack));
    if (database.changedRows() > 0 && isRecord)
        return claimHistory(database, run, stored);
    return {};
}

Result<PackList> select(Database &database, const PackFilter &filter)
{
    PackList list;
    const auto seconds = [](const Timestamp &time) {
        return time.isNull() ? std::nullopt : std::optional(time.unixSeconds());
    };
    const auto onRow = [&](const SqlRow &row) {
        if (list.total++ >= filter.skip && list.packs.size() != filter.limit)
            list.packs += summaryIn(row);
    };
    CAIRN_TRY(database.query(R"(
        SELECT hash, run_name, title, format, agent, model, branch, started, started_ns, created,
            created_ns, steps, calls, failed_calls, files,
            input - (hash = newest) * shared_input, cache_read - (hash = newest) * shared_cache_read,
            cache_write - (hash = newest) * shared_cache_write,
            output - (hash = newest) * shared_output, copied_calls + (hash = newest) * shared_calls,
            parent, parent_run, forked_from, source_size, edited, hash != newest
        FROM packs INDEXED BY packs_by_time JOIN runs ON id = run
        WHERE (?1 OR hash = newest)
            AND (?2 = '' OR instr(lower(agent || ' ' || format), lower(?2)))
            AND (?3 = '' OR instr(lower(model), lower(?3)))
            AND (?4 IS NULL OR created >= ?4)
            AND (?5 IS NULL OR created <= ?5 OR (NOT edited AND started BETWEEN 1 AND ?5))
        ORDER BY created DESC, created_ns DESC, hash)",
                             onRow, filter.withSuperseded, filter.agent, filter.model,
                             seconds(filter.since), seconds(filter.until)));
    return list;
}

} // namespace cairn::catalogtables

#include "searchindex.h"

#include "pack.h"
#include "runtext.h"

#include "engine/base/limits.h"

#include <algorithm>

namespace cairn::searchindex {
namespace {

constexpr int positionBits = 22;
constexpr int placeBits = positionBits + 3;
static_assert(limits::runSteps < 1 << positionBits);

qint64 rowOf(qint64 slot, Place place)
{
    return slot << placeBits | qint64(place.part) << positionBits | place.position;
}

Place placeOfRow(qint64 row)
{
    return {Place::Part((row >> positionBits) & 7), int(row & ((1 << positionBits) - 1))};
}

/// FTS5 flushes its buffer whenever a row's id is not above the last one's.
QList<Place> placesByRow(const Run &run)
{
    QList<Place> places = run.places();
    std::ranges::sort(places);
    return places;
}

/// Whether two packs of one run give the same text at a place.
bool isUnchanged(const OpenRun &old, const OpenRun &now, Place place)
{
    if (!old.run || !old.run->has(place) || !now.run->has(place)
        || old.run->contentAt(place) != now.run->contentAt(place))
        return false;
    const int i = place.position;
    switch (place.part) {
    case Place::Part::Step:
        return old.run->steps[i].tool == now.run->steps[i].tool
               && old.run->steps[i].type == now.run->steps[i].type
               && old.run->steps[i].parameters
                      == now.content->parameters(now.run->steps[i]).valueOr({});
    case Place::Part::Input:
        return old.run->inputs[i].name == now.run->inputs[i].name;
    case Place::Part::Output:
        return old.run->outputs[i].name == now.run->outputs[i].name;
    case Place::Part::SystemPrompt:
    case Place::Part::Prompt:
        break;
    }
    return true;
}

/// Takes out the places of `old` that `now` has changed. FTS5 needs their texts for that; false if
/// one can no longer be read.
Result<bool> removeChanged(Database &database, qint64 slot, const OpenRun &old, const OpenRun &now)
{
    for (const Place place : placesByRow(*old.run)) {
        if (isUnchanged(old, now, place))
            continue;
        const Result<QByteArray> text = searchableText(*old.run, place, *old.content);
        if (!text)
            return false;
        CAIRN_TRY(database.run("INSERT INTO texts (texts, rowid, body) VALUES ('delete', ?, ?)",
                               rowOf(slot, place), SqlUtf8{*text}));
    }
    return true;
}

} // namespace

Result<QList<ObjectId>> catchUp(Database &database, const Store &store, const Progress &progress)
{
    QList<ObjectId> behind;
    const auto onRun = [&](const SqlRow &row) {
        if (row.integer(1) || store.isIntact(row.id(2)))
            behind += row.id(0);
    };
    CAIRN_TRY(database.query(R"(
        SELECT newest, indexed IS NOT newest, unreadable FROM runs
        WHERE indexed IS NOT newest OR unreadable NOT NULL)",
                             onRun));
    for (qsizetype i = 0; i < behind.size(); ++i) {
        progress.advance(i, behind.size());
        if (const Result<OpenRun> stored = openPack(store, behind[i]))
            CAIRN_TRY(
                database.transaction([&] { return enter(database, store, *stored, progress); }));
    }

    QList<ObjectId> incomplete;
    CAIRN_TRY(database.query("SELECT newest FROM runs WHERE unreadable NOT NULL",
                             [&incomplete](const SqlRow &row) { incomplete += row.id(0); }));
    return incomplete;
}

Result<void> enter(Database &database, const Store &store, const OpenRun &stored,
                   const Progress &progress)
{
    qint64 run = 0;
    qint64 slot = 0;
    ObjectId reusable;
    const auto onRow = [&](const SqlRow &row) {
        run = row.integer(0);
        slot = row.integer(1);
        reusable = row.id(2);
    };
    CAIRN_TRY(database.query(R"(
        SELECT id, slot, iif(unreadable IS NULL, indexed, NULL) FROM packs JOIN runs ON id = run
        WHERE hash = ? AND hash = newest AND (indexed IS NOT newest OR unreadable NOT NULL))",
                             onRow, stored.pack));
    if (run == 0)
        return {};

    OpenRun old = openPack(store, reusable).valueOr({});
    CAIRN_ASSIGN(const bool keepsSlot,
                 old.run ? removeChanged(database, slot, old, stored) : false);
    if (!keepsSlot) {
        // Rows left in the old slot belong to no run, so no search returns them.
        old = {};
        CAIRN_TRY(database.run("INSERT INTO slots DEFAULT VALUES"));
        slot = database.lastInsertId();
    }

    ObjectId unreadable;
    for (const Place place : placesByRow(*stored.run)) {
        CAIRN_TRY(progress.check());
        if (isUnchanged(old, stored, place))
            continue;
        if (const Result<QByteArray> text = searchableText(*stored.run, place, *stored.content))
            CAIRN_TRY(database.run("INSERT INTO texts (rowid, body) VALUES (?, ?)",
                                   rowOf(slot, place), SqlUtf8{*text}));
        else
            unreadable = stored.run->contentAt(place);
    }
    return database.run("UPDATE runs SET indexed = newest, slot = ?, unreadable = ? WHERE id = ?",
                        slot, unreadable, run);
}

Result<QList<PackMatches>> find(Database &database, const SearchQuery &query)
{
    QHash<qint64, QList<Place>> bySlot;
    QList<PackMatches> matches;
    const auto onText = [&bySlot](const SqlRow &row) {
        bySlot[row.integer(0) >> placeBits] += placeOfRow(row.integer(0));
    };
    const auto onRun = [&](const SqlRow &row) {
        if (const auto places = bySlot.constFind(row.integer(0)); places != bySlot.cend())
            matches += {row.id(1), *places};
    };
    CAIRN_TRY(database.snapshot([&]() -> Result<void> {
        CAIRN_TRY(database.query("SELECT rowid FROM texts WHERE texts MATCH ?", onText,
                                 query.expression()));
        return database.query(R"(
            SELECT slot, hash FROM packs INDEXED BY packs_by_time JOIN runs ON id = run
            WHERE hash = indexed ORDER BY created DESC, created_ns DESC, hash)",
                              onRun);
    }));
    return matches;
}

} // namespace cairn::searchindex

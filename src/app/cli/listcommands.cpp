#include "packcommands.h"

#include "packaccess.h"
#include "packjson.h"

#include "engine/base/text.h"
#include "engine/runs/pack.h"
#include "engine/runs/runtext.h"

namespace cairn::cli {
namespace {

/// A bare date stands for the start or the end of that day in UTC, which is what `log` prints.
Result<Timestamp> boundFlag(const Call &call, const QString &flag, const QByteArray &timeOfDay)
{
    if (const auto time = Timestamp::parse(call.value(flag).toLatin1() + timeOfDay))
        return *time;
    return timeFlag(call, flag);
}

Result<PackFilter> filterOf(const Call &call)
{
    PackFilter filter{.agent = call.value("agent"),
                      .model = call.value("model"),
                      .withSuperseded = call.has("all")};
    CAIRN_ASSIGN(filter.since, boundFlag(call, "since", "T00:00:00Z"));
    CAIRN_ASSIGN(filter.until, boundFlag(call, "until", "T23:59:59Z"));
    CAIRN_ASSIGN(filter.skip, call.number("skip"));
    CAIRN_ASSIGN(const int limit, call.number("limit"));
    if (limit > 0 && (call.has("limit") || !call.has("all")))
        filter.limit = limit;
    return filter;
}

/// Some formats record no times.
QString listedTime(const Timestamp &time, bool isImported)
{
    const QString text = ctxTime(time);
    return isImported && time.isNull() ? QString("-").leftJustified(text.size()) : text;
}

/// ctx's line, and after it what only an imported run has.
QString logLine(const PackSummary &pack)
{
    QString line =
        QString("%1  %2  %3  %4 steps")
            .arg(pack.pack.shortHex(), listedTime(pack.created, !pack.run.isEmpty()),
                 pack.model.isEmpty() ? "-" : singleLine(pack.model), QString::number(pack.steps));
    if (!pack.parent.isNull())
        line += " (forked from " + pack.parent.shortHex() + ')';
    if (pack.run.isEmpty())
        return line;
    if (pack.superseded)
        line += "  " + Tr::tr("[superseded]");
    if (!pack.parentRun.isEmpty())
        line += "  " + Tr::tr("[sub-agent]");
    return pack.title.isEmpty() ? line : line + "  " + singleLine(pack.title, 70);
}

QByteArray logJson(const QList<PackSummary> &packs, const QList<PackSummary> &damaged, int total)
{
    JsonWriter json;
    json.beginObject().member("total", total).key("packs").beginArray();
    for (const PackSummary &pack : packs) {
        writeSummary(json.beginObject(), pack);
        json.member("superseded", pack.superseded).endObject();
    }
    json.endArray().key("damaged").beginArray();
    for (const PackSummary &pack : damaged)
        json.beginObject()
            .member("pack", pack.pack.hex())
            .member("reason", pack.damage)
            .endObject();
    return json.endArray().endObject().take();
}

Result<int> runLog(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const PackFilter filter, filterOf(call));
    CAIRN_ASSIGN(Catalog catalog, Catalog::open(store));
    CAIRN_ASSIGN(const PackList list,
                 catalog.list(filter, call.console.progress(Tr::tr("Reading packs"))));
    QList<PackSummary> packs;
    QList<PackSummary> damaged;
    for (const PackSummary &pack : list.packs)
        (pack.damage.isEmpty() ? packs : damaged) += pack;

    if (call.has("json")) {
        call.console.json(logJson(packs, damaged, list.total));
        return 0;
    }
    for (const PackSummary &pack : packs)
        call.console.line(logLine(pack));
    if (list.packs.isEmpty())
        call.console.line("No context packs found.");
    for (const PackSummary &pack : damaged)
        call.console.notice(pack.damage);
    if (const int rest = list.total - qMax(0, filter.skip) - int(packs.size()); rest > 0)
        call.console.notice(
            Tr::tr("%n more pack(s); use --skip or --limit to see them", nullptr, rest));
    return 0;
}

/// The matches of one run that are to be shown.
struct ShownMatches
{
    OpenRun open;
    QList<std::pair<Place, QString>> snippets;
};

Result<ShownMatches> snippetsOf(const Store &store, const PackMatches &matches,
                                const SearchQuery &query, qsizetype limit)
{
    ShownMatches shown;
    CAIRN_ASSIGN(shown.open, openPack(store, matches.pack));
    for (const Place place : shown.open.run->places()) {
        if (shown.snippets.size() == limit || !std::ranges::binary_search(matches.places, place))
            continue;
        const Result<QByteArray> text = searchableText(*shown.open.run, place, *shown.open.content);
        shown.snippets +=
            {place, text ? query.snippetOf(QString::fromUtf8(*text)) : text.error().message};
    }
    return shown;
}

QByteArray searchJson(const QList<ShownMatches> &runs, qsizetype total)
{
    JsonWriter json;
    json.beginObject().member("total", total).key("matches").beginArray();
    for (const auto &[open, snippets] : runs) {
        const QString title = titleOf(*open.run, *open.content);
        for (const auto &[place, snippet] : snippets) {
            const bool isStep = place.part == Place::Part::Step;
            json.beginObject().member("pack", open.pack.hex());
            writeOrNull(json, "title", title);
            json.member("part", nameOf(place.part)).member("position", place.position);
            json.key("step").raw(isStep ? QByteArray::number(place.position) : QByteArray());
            writeOrNull(json, "tool", isStep ? open.run->steps[place.position].tool : QString());
            json.member("snippet", snippet).endObject();
        }
    }
    return json.endArray().endObject().take();
}

void printMatches(Console &console, const ShownMatches &shown)
{
    const Run &run = *shown.open.run;
    console.line(shown.open.pack.shortHex() + "  "
                 + listedTime(run.created, run.details.has_value()) + "  "
                 + singleLine(titleOf(run, *shown.open.content), 70));
    for (const auto &[place, snippet] : shown.snippets)
        console.line("  " + placeLabel(run, place).leftJustified(10) + "  " + snippet);
}

bool isSuperseded(Catalog &catalog, const ObjectId &pack)
{
    return std::ranges::any_of(
        catalog.list({.withSuperseded = true}).valueOr({}).packs,
        [&pack](const PackSummary &other) { return other.pack == pack && other.superseded; });
}

Result<int> runSearch(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const int limit, call.number("limit"));
    const SearchQuery query(call.arguments.join(' '));
    if (query.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("give at least one word or number to search for")};
    CAIRN_ASSIGN(Catalog catalog, Catalog::open(store));
    CAIRN_ASSIGN(QList<PackMatches> found,
                 catalog.search(query, call.console.progress(Tr::tr("Indexing packs"))));
    if (call.has("pack")) {
        CAIRN_ASSIGN(const ObjectId only, resolvePack(store, call.value("pack")));
        found.removeIf([&only](const PackMatches &matches) { return matches.pack != only; });
        if (found.isEmpty() && isSuperseded(catalog, only))
            return Error{
                ErrorCode::Unsupported,
                Tr::tr("only the newest pack of a run is searched, and %1 is an earlier one")
                    .arg(only.shortHex())};
    }

    for (const ObjectId &pack : catalog.unsearched())
        call.console.notice(
            Tr::tr("pack %1 is damaged, so not all of it was searched").arg(pack.shortHex()));

    // Unless asked for more, a person sees a little of each run rather than all of the newest.
    constexpr qsizetype glimpse = 3;
    const bool isOverview = !call.has("json") && !call.has("limit") && found.size() > 1;
    QList<ShownMatches> runs;
    qsizetype total = 0;
    qsizetype shownCount = 0;
    for (const PackMatches &matches : std::as_const(found)) {
        total += matches.places.size();
        const qsizetype room = limit <= 0 ? matches.places.size() : limit - shownCount;
        if (room == 0)
            continue;
        CAIRN_ASSIGN(runs.emplace_back(),
                     snippetsOf(store, matches, query, isOverview ? qMin(room, glimpse) : room));
        shownCount += runs.last().snippets.size();
    }

    if (call.has("json")) {
        call.console.json(searchJson(runs, total));
        return 0;
    }
    for (const ShownMatches &shown : std::as_const(runs))
        printMatches(call.console, shown);
    if (total == 0)
        call.console.line(Tr::tr("No matches."));
    if (total > shownCount)
        call.console.notice(Tr::tr("%n more match(es); use --pack or --limit to see them", nullptr,
                                   int(total - shownCount)));
    return 0;
}

} // namespace

Command logCommand()
{
    return {.name = "log",
            .summary = Tr::tr("List packs, newest first"),
            .options = {{{"n", "limit"}, Tr::tr("Show at most N; 0 shows all"), "N", "50"},
                        {"skip", Tr::tr("Leave out the first N"), "N", "0"},
                        {"all",
                         Tr::tr("Show every pack, even the earlier ones of a run that has grown")},
                        {"agent", Tr::tr("Only runs of an agent with TEXT in its name"), "TEXT"},
                        {"model", Tr::tr("Only runs of a model with TEXT in its name"), "TEXT"},
                        {"since", Tr::tr("Only from this date or time on"), "TIME"},
                        {"until", Tr::tr("Only up to this date or time"), "TIME"},
                        jsonOption()},
            .run = runLog};
}

Command searchCommand()
{
    return {
        .name = "search",
        .usage = "<word>...",
        .summary = Tr::tr("Find prompts, replies and tool calls by word"),
        .description = Tr::tr(
            "Every word must occur, whole or as the start of a word; words in double quotes must occur\ntogether. Case and accents are ignored."),
        .minArguments = 1,
        .maxArguments = Command::unlimited,
        .options = {{{"n", "limit"}, Tr::tr("Show at most N; 0 shows all"), "N", "30"},
                    {"pack", Tr::tr("Search only this pack"), "ID"},
                    jsonOption()},
        .run = runSearch};
}

} // namespace cairn::cli

#include "packcommands.h"

#include "packaccess.h"
#include "packjson.h"

#include "engine/base/text.h"
#include "engine/runs/positionaldiff.h"
#include "engine/runs/runtext.h"

namespace cairn::cli {
namespace {

QByteArray positionalJson(const OpenRun &a, const OpenRun &b, const QList<PositionalDrift> &entries)
{
    JsonWriter json;
    json.beginObject()
        .member("pack_hash_a", a.pack.shortHex())
        .member("pack_hash_b", b.pack.shortHex());
    json.key("entries");
    entries.isEmpty() ? json.raw({}) : json.beginArray();
    for (const PositionalDrift &entry : entries) {
        json.beginObject()
            .member("type", nameOf(entry.kind))
            .member("description", entry.description);
        if (entry.position != 0)
            json.member("step_index", entry.position);
        if (!entry.a.isEmpty())
            json.key("pack_a").raw(entry.a);
        if (!entry.b.isEmpty())
            json.key("pack_b").raw(entry.b);
        json.endObject();
    }
    if (!entries.isEmpty())
        json.endArray();
    return json.member("has_drift", !entries.isEmpty()).endObject().take();
}

/// Prints what ctx prints, and returns whether that holds any drift.
Result<bool> printPositional(const Call &call, const OpenRun &a, const OpenRun &b)
{
    const QList<PositionalDrift> entries = positionalDiff(*a.run, *b.run);
    if (!call.has("human")) {
        call.console.json(positionalJson(a, b, entries));
    } else if (entries.isEmpty()) {
        call.console.line("No differences found.");
    } else {
        call.console.line(
            QString("Comparing %1 vs %2\n\n%3 difference(s) found:\n")
                .arg(a.pack.shortHex(), b.pack.shortHex(), QString::number(entries.size())));
        for (int number = 0; const PositionalDrift &entry : entries)
            call.console.line(QString("  %1. [%2] ").arg(++number).arg(nameOf(entry.kind))
                              + QString(entry.description).replace('\n', u'␊'));
    }

    if (entries.isEmpty()) {
        CAIRN_ASSIGN(const Comparison comparison, compareRuns(*a.run, *b.run));
        if (comparison.hasDrift())
            call.console.notice(
                Tr::tr("the model, inputs or environment differ; --aligned shows how"));
    }
    return !entries.isEmpty();
}

/// A step is named by its position in each run, since those part ways.
QString rowLabel(const Comparison::Row &row, const Run &a, const Run &b)
{
    const Run &run = row.a ? a : b;
    const Place place = row.a ? *row.a : *row.b;
    QString label = placeLabel(run, place);
    if (!row.a || !row.b)
        label = Tr::tr("%1, only in %2").arg(label, row.a ? "A" : "B");
    else if (const QString inB = placeLabel(b, *row.b); inB != label)
        label = Tr::tr("%1 in A, %2 in B").arg(label, inB);
    if (place.part != Place::Part::Step)
        return label;
    const Step &step = run.steps[place.position];
    return label + ": " + singleLine(step.tool + ' ' + run.relativePath(subjectOf(step)), 80);
}

Result<void> printAlignedText(Console &console, const Comparison &comparison, const OpenRun &a,
                              const OpenRun &b)
{
    if (!comparison.hasDrift()) {
        console.line(Tr::tr("No differences found."));
        return {};
    }
    console.line("A: " + a.pack.shortHex() + "  " + singleLine(titleOf(*a.run, *a.content), 70));
    console.line("B: " + b.pack.shortHex() + "  " + singleLine(titleOf(*b.run, *b.content), 70));
    if (!comparison.settings.isEmpty())
        console.line();
    const auto shown = [](const QString &value) {
        return value.isEmpty() ? Tr::tr("(none)") : singleLine(value);
    };
    for (const Comparison::Setting &setting : comparison.settings) {
        console.line(QString("[%1] %2: %3 → %4")
                         .arg(nameOf(setting.kind), singleLine(setting.name), shown(setting.a),
                              shown(setting.b)));
    }
    for (const Comparison::Row &row : comparison.rows) {
        for (const DriftKind kind : row.drift) {
            console.line(QString("\n[%1] ").arg(nameOf(kind)) + rowLabel(row, *a.run, *b.run));
            CAIRN_ASSIGN(const TextDiff diff, diffOf(row, kind, a, b));
            if (!diff.isEmpty())
                console.line("  " + unifiedDiff(diff).chopped(1).replace('\n', "\n  "));
        }
    }
    return {};
}

Result<QByteArray> alignedJson(const Comparison &comparison, const OpenRun &a, const OpenRun &b)
{
    JsonWriter json;
    json.beginObject().member("pack_a", a.pack.hex()).member("pack_b", b.pack.hex());
    json.member("has_drift", comparison.hasDrift()).key("entries").beginArray();
    for (const Comparison::Setting &setting : comparison.settings) {
        json.beginObject().member("type", nameOf(setting.kind)).member("name", setting.name);
        writeOrNull(json, "value_a", setting.a);
        writeOrNull(json, "value_b", setting.b);
        json.endObject();
    }
    const auto positionOf = [](std::optional<Place> place) {
        return place ? QByteArray::number(place->position) : QByteArray();
    };
    for (const Comparison::Row &row : comparison.rows) {
        for (const DriftKind kind : row.drift) {
            CAIRN_ASSIGN(const TextDiff diff, diffOf(row, kind, a, b));
            json.beginObject().member("type", nameOf(kind));
            json.member("description", rowLabel(row, *a.run, *b.run));
            json.member("part", nameOf((row.a ? row.a : row.b)->part));
            json.key("position_a").raw(positionOf(row.a)).key("position_b").raw(positionOf(row.b));
            json.member("diff", unifiedDiff(diff)).endObject();
        }
    }
    return json.endArray().endObject().take();
}

Result<bool> printAligned(const Call &call, const OpenRun &a, const OpenRun &b)
{
    CAIRN_ASSIGN(const Comparison comparison, compareRuns(*a.run, *b.run));
    if (call.has("json")) {
        CAIRN_ASSIGN(const QByteArray json, alignedJson(comparison, a, b));
        call.console.json(json);
    } else {
        CAIRN_TRY(printAlignedText(call.console, comparison, a, b));
    }
    return comparison.hasDrift();
}

Result<bool> printDrift(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const OpenRun a, openNamedPack(store, call.arguments[0]));
    CAIRN_ASSIGN(const OpenRun b, openNamedPack(store, call.arguments[1]));
    return call.has("aligned") ? printAligned(call, a, b) : printPositional(call, a, b);
}

Result<int> runPackDiff(const Call &call)
{
    const Result<bool> hasDrift = printDrift(call);
    if (hasDrift)
        return *hasDrift && call.has("exit-code") ? 1 : 0;
    if (!call.has("exit-code"))
        return hasDrift.error();
    call.console.notice(hasDrift.error().message);
    return 2;
}

} // namespace

Command diffCommand()
{
    return {
        .name = "diff",
        .usage = "<a> <b>",
        .summary = Tr::tr("Show where two packs part"),
        .description = Tr::tr(
            "Compares position by position and prints JSON, as ctx does, unless --aligned is given."),
        .minArguments = 2,
        .maxArguments = 2,
        .completes = Command::Completes::Packs,
        .options =
            {{"aligned",
              Tr::tr(
                  "Align the steps, show text diffs, and compare model, inputs and environment")},
             {"human", Tr::tr("Print a list for people")},
             {"exit-code", Tr::tr("Exit with 1 if they differ, and with 2 on an error")},
             jsonOption()},
        .run = runPackDiff};
}

} // namespace cairn::cli

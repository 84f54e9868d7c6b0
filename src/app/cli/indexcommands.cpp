#include "selectcommands.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"
#include "engine/select/delta.h"
#include "engine/store/store.h"

#include <QDir>

namespace cairn::cli {
namespace {

QString indexedRoot()
{
    return Store::projectRootFor(QDir::currentPath());
}

QByteArray indexJson(const select::Index &index)
{
    JsonWriter json;
    json.beginObject()
        .member("commit", index.commit().isNull() ? QString() : index.commit().hex())
        .member("working_tree", index.isWorkingTree())
        .member("tokens", index.baselineTokens())
        .member("parsed", index.parsedFiles())
        .key("files")
        .beginArray();
    for (const select::IndexedFile &file : index.files()) {
        json.beginObject()
            .member("path", file.path)
            .member("language", file.language)
            .member("lines", file.lines)
            .member("tokens", file.tokens)
            .endObject();
    }
    json.endArray().key("omitted").beginArray();
    for (const auto &[path, omission] : index.omitted().asKeyValueRange())
        json.beginObject().member("path", path).member("reason", nameOf(omission)).endObject();
    return json.endArray().endObject().take();
}

Result<int> runIndex(const Call &call)
{
    CAIRN_ASSIGN(const select::Index::Shared index, indexFor(call));
    call.console.detail(Tr::tr("files: %L1; parsed now: %L2; left out: %L3; tokens: %L4")
                            .arg(index->files().size())
                            .arg(index->parsedFiles())
                            .arg(index->omitted().size())
                            .arg(index->baselineTokens()));
    if (call.has("json"))
        call.console.json(indexJson(*index));
    else if (index->commit().isNull())
        call.console.line(Tr::tr("Indexed %Ln file(s)", nullptr, int(index->files().size())));
    else
        call.console.line(Tr::tr("Indexed commit %1").arg(shortCommit(index->commit())));
    return 0;
}

QByteArray deltaJson(const Call &call, const select::Delta &delta)
{
    JsonWriter json;
    const auto list = [&json](QByteArrayView key, const QStringList &values) {
        if (values.isEmpty())
            return;
        json.key(key).beginArray();
        for (const QString &value : values)
            json.value(value);
        json.endArray();
    };
    json.beginObject().member("base", call.value("base")).member("head", call.value("head"));
    list("files_changed", delta.modified);
    list("files_added", delta.added);
    list("files_deleted", delta.deleted);
    QStringList ids;
    for (const select::SymbolChange &symbol : delta.symbols)
        ids += select::symbolId(symbol.path, symbol.symbolKind, symbol.name);
    list("symbols_invalidated", ids);
    if (!ids.isEmpty()) {
        json.key("symbols_changed").beginArray();
        for (auto id = ids.cbegin(); const select::SymbolChange &symbol : delta.symbols) {
            json.beginObject()
                .member("path", symbol.path)
                .member("symbol_id", *id++)
                .member("symbol_name", symbol.name)
                .member("kind", symbol.symbolKind)
                .member("change", nameOf(symbol.kind))
                .endObject();
        }
        json.endArray();
    }
    return json.endObject().take();
}

void printDelta(Console &console, const select::Delta &delta)
{
    const qsizetype affected = delta.added.size() + delta.deleted.size() + delta.modified.size();
    QStringList lines = {
        Tr::tr("Delta: %1..%2").arg(shortCommit(delta.base), shortCommit(delta.head)),
        QString(35, u'─'), Tr::tr("Files affected: %1").arg(affected)};
    const auto list = [&lines](const QString &heading, const QString &mark,
                               const QStringList &rows) {
        if (!rows.isEmpty())
            lines << QString() << heading.arg(rows.size());
        for (const QString &row : rows)
            lines += "  " + mark + singleLine(row, 4096);
    };
    list(Tr::tr("Added (%1):"), "+ ", delta.added);
    list(Tr::tr("Deleted (%1):"), "- ", delta.deleted);
    list(Tr::tr("Modified (%1):"), "~ ", delta.modified);
    QStringList symbols;
    for (const select::SymbolChange &symbol : delta.symbols)
        symbols +=
            QString("%1 %2: %3")
                .arg(QStringView(u"+~-").sliced(int(symbol.kind), 1), symbol.path, symbol.name);
    list(Tr::tr("Symbols (%1):"), {}, symbols);
    if (affected == 0)
        lines << QString() << Tr::tr("No changes detected.");
    console.line(lines.join('\n'));
}

Result<int> runDelta(const Call &call)
{
    if (call.value("base").isEmpty() || call.value("head").isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("both --base and --head flags are required")};
    CAIRN_ASSIGN(const select::Delta delta,
                 select::deltaBetween(indexedRoot(), call.value("base"), call.value("head"),
                                      call.console.progress(Tr::tr("Comparing files"))));
    if (call.has("human"))
        printDelta(call.console, delta);
    else
        call.console.json(deltaJson(call, delta));
    return 0;
}

void printCommitCosts(Console &console, const QList<select::CommitCost> &costs)
{
    //: Keep the words aligned with the columns below them.
    const QString header = Tr::tr("Commit      Cold (est)  Warm (est)       Saved     Pct");
    QStringList lines = {Tr::tr("Benchmarking %1 commits (HEAD: %2)")
                             .arg(costs.size() + 1)
                             .arg(shortCommit(costs.last().commit)),
                         QString(39, u'═'), QString(), header, QString(header.size(), u'─')};
    for (const auto &[commit, cold, warm] : costs) {
        const double percent = cold > 0 ? 100.0 * double(cold - warm) / double(cold) : 0;
        lines +=
            QString::asprintf("%-10s  %10lld  %10lld  %10lld  %5.1f%%",
                              qPrintable(shortCommit(commit)), cold, warm, cold - warm, percent);
    }
    console.line(lines.join('\n'));
}

Result<int> runCommitBenchmark(const Call &call)
{
    CAIRN_ASSIGN(const int commits, call.number("commits"));
    CAIRN_ASSIGN(
        const QList<select::CommitCost> costs,
        select::commitCosts(indexedRoot(), commits, call.console.progress(Tr::tr("Indexing"))));
    if (!call.has("json")) {
        printCommitCosts(call.console, costs);
        return 0;
    }
    JsonWriter json;
    json.beginObject().key("commits").beginArray();
    for (const select::CommitCost &cost : costs) {
        json.beginObject()
            .member("commit", cost.commit.hex())
            .member("cold_tokens", cost.coldTokens)
            .member("warm_tokens", cost.warmTokens)
            .endObject();
    }
    call.console.json(json.endArray().endObject().take());
    return 0;
}

} // namespace

QCommandLineOption commitOption()
{
    return {"commit", Tr::tr("Read this revision instead of the working tree"), "revision"};
}

Result<select::Index::Shared> indexFor(const Call &call)
{
    const Progress progress = call.console.progress(Tr::tr("Indexing"));
    if (call.value("commit").isEmpty())
        return select::Index::ofWorkingTree(indexedRoot(), {}, progress);
    return select::Index::ofCommit(indexedRoot(), call.value("commit"), {}, progress);
}

QString shortCommit(const GitId &id)
{
    return id.hex().left(8);
}

Command indexCommand()
{
    return {
        .name = "index",
        .summary = Tr::tr("Index the project's code for selection"),
        .description = Tr::tr(
            "Only files that have changed are read again. Other commands index by themselves when they need to."),
        .options = {commitOption(), jsonOption()},
        .run = runIndex};
}

Command deltaCommand()
{
    return {.name = "delta",
            .summary = Tr::tr("List the files and symbols that differ between two revisions"),
            .options = {{"base", Tr::tr("The older revision"), "revision"},
                        {"head", Tr::tr("The newer revision"), "revision"},
                        {"human", Tr::tr("Print a list for people")},
                        jsonOption()},
            .run = runDelta};
}

Command benchmarkCommand()
{
    return {.name = "benchmark",
            .summary =
                Tr::tr("Compare sending every file with sending only what each commit changed"),
            .options = {{"commits", Tr::tr("How many recent commits to compare"), "n", "10"},
                        jsonOption()},
            .run = runCommitBenchmark};
}

} // namespace cairn::cli

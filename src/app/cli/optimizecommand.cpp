#include "selectcommands.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"
#include "engine/handoff/taskcontext.h"
#include "engine/select/delta.h"
#include "engine/tokens/tokens.h"

#include <QDir>

namespace cairn::cli {
namespace {

/// ctx's three grades. Relevance falls steeply from the best match.
QString gradeOf(const select::Item &item)
{
    if (item.reason == select::Reason::Pinned || item.relevance >= 0.02)
        return "high-relevance";
    return item.relevance >= 0.002 ? "medium-relevance" : "low-relevance";
}

QList<select::Item> itemsOf(const select::Selection &selection, bool wholeFiles)
{
    QList<select::Item> items = selection.items;
    items.removeIf(
        [wholeFiles](const select::Item &item) { return item.isWholeFile != wholeFiles; });
    return items;
}

/// The share of an outline's tokens that falls to one entry. The shares add up exactly.
qint64 shareOf(const select::Outline &outline, qsizetype entry)
{
    return outline.tokens / outline.entries.size()
           + (entry < outline.tokens % outline.entries.size());
}

void writeItems(JsonWriter &json, const QList<select::Item> &items)
{
    json.beginArray();
    for (const select::Item &item : items) {
        json.beginObject().member("path", item.path);
        if (!item.language.isEmpty())
            json.member("language", item.language);
        if (!item.isWholeFile)
            json.member("start_line", item.firstLine).member("end_line", item.lastLine);
        json.member("estimated_tokens", item.tokens)
            .member("reason", gradeOf(item))
            .member("cause", nameOf(item.reason))
            .member("explanation", item.explanation)
            .endObject();
    }
    json.endArray();
}

void writeOutlines(JsonWriter &json, const QList<select::Outline> &outlines)
{
    json.beginArray();
    for (const select::Outline &outline : outlines) {
        for (qsizetype i = 0; const select::OutlineEntry &entry : outline.entries) {
            json.beginObject()
                .member("path", outline.path)
                .member("symbol_id", select::symbolId(outline.path, entry.kind, entry.name))
                .member("symbol_name", entry.name)
                .member("estimated_tokens", shareOf(outline, i++))
                .member("reason", "task-relevant-" + entry.kind)
                .member("line", entry.line)
                .endObject();
        }
    }
    json.endArray();
}

QByteArray optimizeJson(const select::Index &index, const select::Request &request,
                        const handoff::TaskContext &context)
{
    JsonWriter json;
    json.beginObject()
        .member("commit", index.commit().isNull() ? QString() : index.commit().hex())
        .member("task", request.task)
        .key("files");
    if (const QList<select::Item> files = itemsOf(context.selection, true); files.isEmpty())
        json.raw({});
    else
        writeItems(json, files);
    writeItems(json.key("snippets"), itemsOf(context.selection, false));
    if (!context.selection.outlines.isEmpty())
        writeOutlines(json.key("symbols"), context.selection.outlines);
    json.key("decisions").beginArray();
    for (const handoff::RelevantDecision &relevant : context.decisions) {
        json.beginObject()
            .member("id", relevant.decision.id)
            .member("title", relevant.decision.title)
            .member("estimated_tokens", relevant.tokens)
            .member("explanation", relevant.explanation)
            .endObject();
    }
    return json.endArray()
        .member("estimated_tokens", context.section.tokens)
        .member("token_cap", request.tokenCap)
        .member("baseline_tokens", index.baselineTokens())
        .member("encoding", tokens::encodingName)
        .endObject()
        .take();
}

QString optimizeRow(const QString &name, qint64 tokens, const QString &reason)
{
    return "  " + singleLine(name, 4096).leftJustified(40) + ' '
           + Tr::tr("~%1 tokens").arg(tokens, 5) + "  " + singleLine(reason, 400);
}

QString optimizeSummary(const select::Index &index, const select::Request &request,
                        const handoff::TaskContext &context)
{
    const qint64 used = context.section.tokens;
    QStringList lines = {
        index.commit().isNull()
            ? Tr::tr("Optimized Pack for the working tree")
            : Tr::tr("Optimized Pack for commit %1").arg(shortCommit(index.commit())),
        Tr::tr("Task: %1").arg(singleLine(request.task, 2000)), QString(35, u'─'),
        Tr::tr("Token budget: %1 / %2 (%3% used)")
            .arg(used)
            .arg(request.tokenCap)
            .arg(qRound(100.0 * double(used) / double(request.tokenCap)))};
    QStringList files;
    QStringList snippets;
    for (const select::Item &item : context.selection.items) {
        const QString range = QString(":%1-%2").arg(item.firstLine).arg(item.lastLine);
        (item.isWholeFile ? files : snippets) +=
            optimizeRow(item.path + (item.isWholeFile ? QString() : range), item.tokens,
                        '[' + gradeOf(item) + "] " + item.explanation);
    }
    QStringList symbols;
    for (const select::Outline &outline : context.selection.outlines) {
        for (qsizetype i = 0; const select::OutlineEntry &entry : outline.entries)
            symbols += optimizeRow(entry.name, shareOf(outline, i++),
                                   "[task-relevant-" + entry.kind + ']');
    }
    QStringList decisions;
    for (const auto &[decision, explanation, tokens] : context.decisions)
        decisions += optimizeRow(decision.id + ' ' + decision.title, tokens, explanation);

    const auto list = [&lines](const QString &heading, const QStringList &rows) {
        if (!rows.isEmpty())
            lines << QString() << heading.arg(rows.size()) << rows;
    };
    list(Tr::tr("Files (%1):"), files);
    list(Tr::tr("Snippets (%1):"), snippets);
    list(Tr::tr("Symbols (%1):"), symbols);
    list(Tr::tr("Decisions (%1):"), decisions);
    return lines.join('\n');
}

/// A flag's paths, which are typed from the working directory, as the project names them.
QStringList projectPathsIn(const Call &call, const QString &flag, const select::Index &index)
{
    QStringList paths = call.parser.values(flag);
    for (QString &path : paths)
        path = QDir::cleanPath(
            "./"
            + QDir(index.projectRoot()).relativeFilePath(QDir::current().absoluteFilePath(path)));
    return paths;
}

Result<int> runOptimize(const Call &call)
{
    select::Request request{.task = call.value("task"), .includesTests = call.has("include-tests")};
    if (request.task.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("--task flag is required")};
    CAIRN_ASSIGN(const int cap, call.number("token-cap"));
    request.tokenCap = cap > 0 ? cap : request.tokenCap;
    const QString format = call.has("human") ? "human" : call.value("format").toLower();
    if (format != u"json" && format != u"human" && format != u"markdown")
        return Error{
            ErrorCode::Invalid,
            Tr::tr(
                "invalid argument \"%1\" for \"--format\" flag: expected json, human or markdown")
                .arg(format)};

    CAIRN_ASSIGN(const select::Index::Shared index, indexFor(call));
    request.pinned = projectPathsIn(call, "pin", *index);
    request.excluded = projectPathsIn(call, "exclude", *index);
    CAIRN_ASSIGN(const handoff::TaskContext context, handoff::taskContextFor(*index, request));
    for (const QString &warning : context.warnings)
        call.console.notice(singleLine(warning, 4096));
    if (context.selection.items.isEmpty())
        call.console.notice(Tr::tr(
            "no code was chosen: there is none to choose from, or the cap is too small for any"));

    if (format == u"json") {
        call.console.json(optimizeJson(*index, request, context));
    } else if (format == u"human") {
        call.console.line(optimizeSummary(*index, request, context));
    } else {
        for (const handoff::Secret &secret : context.section.secrets) {
            if (!secret.finding.isAllowed)
                call.console.notice(
                    (secret.finding.isGuess ? Tr::tr("%1 may hold a secret: %2")
                                            : Tr::tr("masked a secret in %1: %2"))
                        .arg(singleLine(secret.place), secret.finding.description()));
        }
        call.console.bytes(context.section.text.toUtf8());
    }
    return 0;
}

} // namespace

Command optimizeCommand()
{
    return {
        .name = "optimize",
        .summary = Tr::tr("Choose the code and decisions for a task, within a token budget"),
        .description = Tr::tr(
            "The cap covers the whole text that --format markdown prints. Counts are exact for o200k_base, and estimates for other vendors."),
        .options = {{"task", Tr::tr("What is to be done, in plain words"), "text"},
                    {"token-cap", Tr::tr("The most tokens to use"), "n",
                     QString::number(select::Request().tokenCap)},
                    commitOption(),
                    {"include-tests", Tr::tr("Choose from tests too")},
                    {"pin", Tr::tr("Always include this file or folder; may be repeated"), "path"},
                    {"exclude", Tr::tr("Never include this file or folder; may be repeated"),
                     "path"},
                    {"format", Tr::tr("json, human, or markdown for the content itself"), "format",
                     "json"},
                    {"human", Tr::tr("Print a list for people")},
                    jsonOption()},
        .run = runOptimize};
}

} // namespace cairn::cli

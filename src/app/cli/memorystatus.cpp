#include "memorycommands.h"

#include "memorytelemetry.h"

#include "engine/base/text.h"
#include "engine/memory/status.h"

#include <QJsonArray>

namespace cairn::cli {
namespace {

using StatusRows = QList<std::pair<QString, QString>>;

StatusRows statusRows(const memory::Memory &present, const QJsonObject &report)
{
    const auto figure = [&report](const char *group, const char *key) {
        return QString::number(report[group][key].toInteger());
    };
    const QString stack = present.project.stack.join(", ");
    StatusRows rows = {
        {Tr::tr("Project"), report["project"]["name"].toString() + ' '
                                + report["project"]["version"].toString()
                                + (stack.isEmpty() ? "" : " (" + stack + ')')},
        {Tr::tr("Active task"), present.state.activeTask},
        {Tr::tr("Task status"), present.state.status},
        {Tr::tr("Recommended model"), present.state.recommendedModel},
        {Tr::tr("Next action"), present.state.nextAction},
        {Tr::tr("Knowledge"),
         Tr::tr("completed: %1, facts: %2, rejected hypotheses: %3, terms: %4")
             .arg(figure("state", "completedItemsCount"), figure("state", "factsCount"),
                  figure("state", "discardedHypothesesCount"), figure("glossary", "termsCount"))},
        {Tr::tr("Requirements"),
         Tr::tr("active: %1 (%2% satisfied), draft: %3, deprecated: %4")
             .arg(figure("requirements", "active"),
                  figure("requirements", "satisfactionPercentage"), figure("requirements", "draft"),
                  figure("requirements", "deprecated"))},
        {Tr::tr("Decisions"),
         Tr::tr("active: %1, superseded: %2")
             .arg(figure("decisions", "active"), figure("decisions", "superseded"))},
        {Tr::tr("Revision"), present.revision}};
    if (report["git"]["isGit"].toBool())
        rows.append({"Git", Tr::tr("%1, changed files: %2")
                                .arg(report["git"]["branch"].toString(),
                                     figure("git", "modifiedFilesCount"))});
    if (!present.ledger.isEmpty()) {
        const memory::LedgerEntry &last = present.ledger.last();
        rows.append(
            {Tr::tr("Last change"),
             last.hash.left(8) + last.appliedAt.toLocalTime().toString(", yyyy-MM-dd HH:mm")});
    }
    if (report["lock"]["isLocked"].toBool())
        rows.append({Tr::tr("Lock"), Tr::tr("held by process %1").arg(figure("lock", "pid"))});
    return rows;
}

void warnOfProblems(const Call &call, const memory::Memory &present)
{
    for (const memory::Problem &problem : present.problems)
        call.console.notice(Tr::tr("warning: %1").arg(singleLine(problem.error.message, 500)));
    if (present.blocked)
        call.console.notice(Tr::tr("warning: %1").arg(present.blocked->message));
}

Result<int> runMemoryStatus(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    CAIRN_ASSIGN(const memory::Memory present, folder.load());
    QJsonObject report = memory::statusReport(folder, present);
    Telemetry telemetry;
    if (wantsTelemetry(call)) {
        CAIRN_ASSIGN(telemetry, telemetryFor(call, folder));
        report.insert("telemetry", telemetry.json);
    }
    warnOfProblems(call, present);
    if (call.has("json")) {
        call.console.json(report);
        return 0;
    }
    const StatusRows rows = statusRows(present, report);
    qsizetype width = 0;
    for (const auto &[label, value] : rows)
        width = qMax(width, label.size());
    for (const auto &[label, value] : rows)
        call.console.line(label.leftJustified(width + 2)
                          + (value.isEmpty() ? "-" : singleLine(value)));
    if (!telemetry.lines.isEmpty())
        call.console.line('\n' + telemetry.lines.join('\n'));
    return 0;
}

QJsonObject memoryContentsJson(const memory::Memory &present)
{
    const auto listOf = &QJsonArray::fromStringList;
    QJsonArray requirements;
    for (const memory::Requirement &at : present.requirements) {
        requirements += QJsonObject{{"id", at.id},
                                    {"status", at.status},
                                    {"type", at.type},
                                    {"title", at.title},
                                    {"statement", at.statement},
                                    {"satisfied_by", listOf(at.satisfiedBy)},
                                    {"covered_by", listOf(at.coveredBy)}};
    }
    QJsonArray decisions;
    for (const memory::Decision &at : present.decisions) {
        decisions += QJsonObject{{"id", at.id},
                                 {"status", at.status},
                                 {"title", at.title},
                                 {"date", at.date},
                                 {"body", at.body},
                                 {"satisfies", listOf(at.satisfies)},
                                 {"supersedes", listOf(at.supersedes)},
                                 {"superseded_by", at.supersededBy}};
    }
    QJsonArray glossary;
    for (const memory::Term &at : present.glossary)
        glossary += QJsonObject{{"term", at.term}, {"definition", at.definition}};
    const memory::State &state = present.state;
    return {{"state", QJsonObject{{"active_task", state.activeTask},
                                  {"status", state.status},
                                  {"goal", state.goal},
                                  {"completed", listOf(state.completed)},
                                  {"facts", listOf(state.facts)},
                                  {"rejected", listOf(state.rejected)},
                                  {"next_action", state.nextAction}}},
            {"requirements", requirements},
            {"decisions", decisions},
            {"glossary", glossary}};
}

QList<std::pair<QString, QStringList>> memoryContents(const memory::Memory &present)
{
    const auto linked = [](const QString &label, const QStringList &ids) {
        return ids.join(QString()).isEmpty() ? QString()
                                             : " [" + label + ' ' + ids.join(", ") + ']';
    };
    QStringList requirements;
    for (const memory::Requirement &at : present.requirements) {
        requirements += at.id + " (" + at.status + ") " + at.title
                        + (at.coveredBy.isEmpty() ? " [" + Tr::tr("not covered") + ']'
                                                  : linked(Tr::tr("covered by"), at.coveredBy));
    }
    QStringList decisions;
    for (const memory::Decision &at : present.decisions) {
        decisions += at.id + " (" + at.status + ") " + at.title
                     + linked(Tr::tr("satisfies"), at.satisfies)
                     + linked(Tr::tr("superseded by"), {at.supersededBy});
    }
    QStringList terms;
    for (const memory::Term &at : present.glossary)
        terms += at.term + ": " + at.definition;
    return {{Tr::tr("Requirements"), requirements},
            {Tr::tr("Decisions"), decisions},
            {Tr::tr("Facts"), present.state.facts},
            {Tr::tr("Rejected hypotheses"), present.state.rejected},
            {Tr::tr("Glossary"), terms}};
}

Result<int> runMemoryList(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    CAIRN_ASSIGN(const memory::Memory present, folder.load());
    warnOfProblems(call, present);
    if (call.has("json")) {
        call.console.json(memoryContentsJson(present));
        return 0;
    }
    for (const auto &[heading, lines] : memoryContents(present)) {
        call.console.line(heading + " (" + QString::number(lines.size()) + ')');
        for (const QString &line : lines)
            call.console.line("  " + singleLine(line, line.size() * 10));
    }
    return 0;
}

} // namespace

Command memoryStatusCommand()
{
    return {.name = "status",
            .summary = Tr::tr("Sum up the memory"),
            .options = telemetryOptions()
                       << QCommandLineOption({"j", "json"}, jsonOption().description()),
            .run = runMemoryStatus};
}

Command memoryListCommand()
{
    return {.name = "list",
            .summary = Tr::tr("List requirements, decisions, facts and terms, with their links"),
            .options = {jsonOption()},
            .run = runMemoryList};
}

} // namespace cairn::cli

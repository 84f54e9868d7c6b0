#include "memoryrows.h"

#include "engine/base/tr.h"
#include "model/common/folding.h"
#include "model/common/formats.h"
#include "model/handoff/itemfields.h"

namespace cairn {
namespace {

QString joinedDetails(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

MemoryRow requirementRow(const memory::Requirement &requirement)
{
    using enum MemoryRow::State;
    MemoryRow row{.key = requirement.id,
                  .label = requirement.id,
                  .title = requirement.title,
                  .body = requirement.statement};
    QString standing = memoryWord(requirement.status);
    if (requirement.status != u"active") {
        row.state = requirement.status == u"deprecated" ? Retired : Plain;
    } else if (requirement.coveredBy.isEmpty()) {
        row.state = Attention;
        standing = Tr::tr("Not covered");
    } else {
        row.state = Good;
        standing = Tr::tr("Covered by %1").arg(requirement.coveredBy.join(", "));
    }
    row.detail = joinedDetails({standing, memoryWord(requirement.type)});
    return row;
}

MemoryRow decisionRow(const memory::Decision &decision)
{
    using enum MemoryRow::State;
    const QString standing = decision.isActive() ? Tr::tr("In force")
                             : decision.isSuperseded() && !decision.supersededBy.isEmpty()
                                 ? Tr::tr("Superseded by %1").arg(decision.supersededBy)
                                 : memoryWord(decision.status);
    return {.key = decision.path,
            .label = decision.id,
            .title = decision.title,
            .detail = joinedDetails(
                {standing, decision.isSuperseded() ? decision.supersededDate : decision.date}),
            .state = decision.isActive()       ? Good
                     : decision.isSuperseded() ? Retired
                                               : Attention,
            .body = decision.body + ' ' + decision.satisfies.join(' ')};
}

MemoryRows requirementRows(const memory::Memory &memory)
{
    MemoryRows rows;
    for (const memory::Requirement &requirement : memory.requirements)
        rows += requirementRow(requirement);
    return rows;
}

MemoryRows memoryFileRows(const memory::Memory &memory, const QStringList &edited)
{
    QStringList paths = QStringList{memory::projectFile, memory::requirementsFile,
                                    memory::stateFile, memory::glossaryFile}
                        + memory.paths() + edited;
    paths.removeDuplicates();
    QSet<QString> troubled;
    for (const memory::Problem &problem : memory.problems)
        troubled += problem.path;
    QHash<QString, QString> titles;
    for (const memory::Decision &decision : memory.decisions)
        titles.insert(decision.path, decision.title);

    MemoryRows rows;
    for (const QString &path : std::as_const(paths)) {
        MemoryRow row{
            .key = path, .title = path, .detail = titles.value(path), .body = memory.text(path)};
        if (edited.contains(path)) {
            row.state = MemoryRow::State::Edited;
            row.detail = Tr::tr("Not saved");
        } else if (troubled.contains(path)) {
            row.state = MemoryRow::State::Broken;
            row.detail = Tr::tr("Has a problem");
        } else if (!memory.files.contains(path)) {
            row.detail = Tr::tr("Does not exist yet");
        } else if (row.detail.isEmpty()) {
            row.detail = Tr::tr("%n line(s)", nullptr, int(row.body.count('\n') + 1));
        }
        rows += row;
    }
    return rows;
}

MemoryRows historyRows(const QList<memory::HistoryEntry> &history)
{
    MemoryRows rows;
    for (const memory::HistoryEntry &entry : history) {
        QStringList texts = entry.paths + QStringList{entry.hash, entry.source.topic};
        for (const memory::Item &item : entry.items)
            texts += {item.id, item.title, item.text};
        rows += {.key = entry.hash,
                 .title = entry.summary(),
                 .detail = joinedDetails({entry.isUndone ? Tr::tr("Rolled back") : QString(),
                                          formats::fullTime(entry.time), entry.source.model}),
                 .state = entry.isUndone ? MemoryRow::State::Retired : MemoryRow::State::Plain,
                 .body = texts.join(' ')};
    }
    return rows;
}

bool matchesFilter(const QString &text, const QString &filter)
{
    const QStringList words = foldedForSearch(filter).simplified().split(' ', Qt::SkipEmptyParts);
    const QString plain = words.isEmpty() ? QString() : foldedForSearch(text);
    return std::ranges::all_of(words,
                               [&plain](const QString &word) { return plain.contains(word); });
}

bool matchesFilter(const MemoryRow &row, const QString &filter)
{
    return filter.isEmpty()
           || matchesFilter(QStringList{row.label, row.title, row.detail, row.body}.join(' '),
                            filter);
}

RequirementCoverage RequirementCoverage::of(const memory::Memory &memory)
{
    RequirementCoverage coverage;
    for (const memory::Requirement &requirement : memory.requirements) {
        if (requirement.status == u"active") {
            ++coverage.total;
            coverage.covered += requirement.coveredBy.isEmpty() ? 0 : 1;
        }
    }
    return coverage;
}

} // namespace cairn

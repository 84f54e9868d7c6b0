#include "memorysheets.h"

#include "memorylist.h"
#include "memorytab.h"

#include "engine/base/tr.h"
#include "model/common/formats.h"
#include "model/handoff/itemfields.h"

namespace cairn::sheets {
namespace {

using Kind = memory::Item::Kind;

constexpr qsizetype longestList = 1000;

Link fileLink(const QString &path)
{
    return {.page = pageid::memory, .view = memoryview::files, .item = path};
}

/// Writes the entries that are not past the limit, and says how many are.
template <typename Entry, typename Write>
void writeList(Sheet &sheet, const QList<Entry> &entries, Write write)
{
    std::ranges::for_each(entries.mid(0, longestList), write);
    if (const qsizetype rest = entries.size() - longestList; rest > 0)
        sheet.paragraph().literal(
            Tr::tr("%n more; use the filter to find them.", nullptr, int(rest)), Tone::Dim);
}

QString withCount(const QString &heading, qsizetype count)
{
    return heading + "  " + QLocale().toString(count);
}

void writeRow(Sheet &sheet, const MemoryRow &row)
{
    const StateGlyph glyph = StateGlyph::of(row.state);
    sheet.item(glyph.iconName.isEmpty() ? "circle" : glyph.iconName, glyph.tone)
        .literal(row.label + "  ")
        .prose(row.title);
}

void writeTop(Sheet &sheet, const MemoryRow &row, const memory::Origin &origin)
{
    sheet.heading(row.label).title(row.title);
    const StateGlyph glyph = StateGlyph::of(row.state);
    sheet.item(glyph.iconName.isEmpty() ? "circle" : glyph.iconName, glyph.tone)
        .literal(row.detail, Tone::Dim)
        .origin(origin);
}

void writeRelated(Sheet &sheet, const memory::Memory &memory, const QString &heading,
                  QStringList ids)
{
    ids.removeAll(QString());
    ids.removeDuplicates();
    if (!ids.isEmpty())
        sheet.heading(heading);
    writeList(sheet, ids, [&](const QString &id) {
        if (const memory::Decision *decided = memory.decision(id))
            writeRow(sheet, decisionRow(*decided));
        else if (const memory::Requirement *required = memory.requirement(id))
            writeRow(sheet, requirementRow(*required));
        else
            writeRow(sheet, {.label = id,
                             .title = Tr::tr("Not in the memory"),
                             .state = MemoryRow::State::Broken});
    });
}

void writeItem(Sheet &sheet, const memory::Item &item)
{
    const QString successor = item.by.isEmpty() ? QString() : "→ " + item.by;
    const QString name = QStringList{item.id, successor, item.title}.join(' ').simplified();
    sheet.item("dot").literal(labelOf(item.kind) + "  ", Tone::Dim);
    sheet.literal(name.isEmpty() ? memoryWord(item.text) : name);
    if (!name.isEmpty() && !item.text.isEmpty())
        sheet.literal(": " + item.text, Tone::Dim);
}

StateGlyph glyphOf(memory::Severity severity)
{
    using enum MemoryRow::State;
    return StateGlyph::of(severity == memory::Severity::Pass      ? Good
                          : severity == memory::Severity::Warning ? Attention
                                                                  : Broken);
}

} // namespace

void state(Sheet &sheet, const MemorySnapshot &snapshot, const QString &filter)
{
    const memory::State &now = snapshot.memory.state;
    if (filter.isEmpty()) {
        sheet.heading(labelOf(Kind::Task))
            .title(now.activeTask.isEmpty() ? Tr::tr("No task is set") : now.activeTask);
        if (!now.goal.isEmpty() && now.goal != now.activeTask)
            sheet.markdown(now.goal);
        sheet.heading(labelOf(Kind::NextAction), Tone::Accent).item("arrow-right", Tone::Accent);
        if (now.nextAction.isEmpty())
            sheet.literal(Tr::tr("None is set."), Tone::Dim);
        sheet.prose(now.nextAction).origin(snapshot.originOf(Kind::NextAction, now.nextAction));
    }
    const auto section = [&](Kind kind, const QString &heading, QStringList texts,
                             const StateGlyph &glyph) {
        texts.removeIf([&filter](const QString &text) { return !matchesFilter(text, filter); });
        std::ranges::reverse(texts);
        sheet.heading(withCount(heading, texts.size()));
        writeList(sheet, texts, [&](const QString &text) {
            sheet.item(glyph.iconName, glyph.tone)
                .prose(text)
                .origin(snapshot.originOf(kind, text));
        });
    };
    section(Kind::Rejected, Tr::tr("Do not retry"), now.rejected, {"x-lg", Tone::Error});
    section(Kind::Fact, Tr::tr("Facts"), now.facts, {"lightbulb", Tone::Warning});
    section(Kind::Completed, Tr::tr("Recently completed"), now.completed,
            {"check-lg", Tone::Success});
}

void project(Sheet &sheet, const MemorySnapshot &snapshot)
{
    const memory::Project &about = snapshot.memory.project;
    sheet.heading(Tr::tr("Project")).title(about.name + ' ' + about.version);
    if (!about.stack.isEmpty())
        sheet.paragraph().literal(about.stack.join(" · "), Tone::Dim);
    sheet.markdown(snapshot.memory.body(memory::projectFile));
    sheet.paragraph().link(memory::projectFile, fileLink(memory::projectFile));
}

void decision(Sheet &sheet, const MemorySnapshot &snapshot, const memory::Decision &decision)
{
    writeTop(sheet, decisionRow(decision), snapshot.originOf(Kind::Decision, decision.id));
    if (decision.isSuperseded() && !decision.date.isEmpty())
        sheet.literal('\n' + Tr::tr("Decided on %1").arg(decision.date), Tone::Dim);
    if (!decision.supersededBy.isEmpty()) {
        writeRelated(sheet, snapshot.memory, Tr::tr("Superseded by"), {decision.supersededBy});
        if (!decision.supersededReason.isEmpty())
            sheet.literal('\n' + decision.supersededReason, Tone::Dim);
        sheet.origin(snapshot.originOf(Kind::Supersession, decision.id));
    }
    sheet.markdown(decision.body);
    QStringList satisfies = decision.satisfies;
    for (const memory::Requirement &each : snapshot.memory.requirements) {
        if (each.satisfiedBy.contains(decision.id))
            satisfies += each.id;
    }
    writeRelated(sheet, snapshot.memory, Tr::tr("Satisfies"), satisfies);
    writeRelated(sheet, snapshot.memory, Tr::tr("Supersedes"), decision.supersedes);
}

void requirement(Sheet &sheet, const MemorySnapshot &snapshot, const QString &id)
{
    const memory::Requirement *found = snapshot.memory.requirement(id);
    if (!found) {
        sheet.heading(id).title(Tr::tr("No such requirement"));
        sheet.paragraph().link(memory::requirementsFile, fileLink(memory::requirementsFile));
        return;
    }
    writeTop(sheet, requirementRow(*found), snapshot.originOf(Kind::Requirement, id));
    sheet.markdown(found->statement);
    QStringList linked = found->coveredBy + found->satisfiedBy;
    for (const memory::Decision &each : snapshot.memory.decisions) {
        if (each.satisfies.contains(id))
            linked += each.id;
    }
    writeRelated(sheet, snapshot.memory, Tr::tr("Decisions"), linked);
}

void glossary(Sheet &sheet, const MemorySnapshot &snapshot, const QString &filter)
{
    QList<memory::Term> terms = snapshot.memory.glossary;
    terms.removeIf([&filter](const memory::Term &each) {
        return !matchesFilter(each.term + ' ' + each.definition, filter);
    });
    std::ranges::stable_sort(terms, [](const memory::Term &a, const memory::Term &b) {
        return a.term.toLower().localeAwareCompare(b.term.toLower()) < 0;
    });
    writeList(sheet, terms, [&](const memory::Term &each) {
        sheet.heading(each.term, Tone::Plain).origin(snapshot.originOf(Kind::Term, each.term));
        sheet.paragraph().prose(each.definition);
    });
}

void historyEntry(Sheet &sheet, const memory::HistoryEntry &entry)
{
    QStringList facts = {formats::fullTime(entry.time),
                         entry.hash.left(8),
                         entry.source.model,
                         entry.source.topic,
                         entry.forced ? Tr::tr("applied although it was stale") : QString(),
                         entry.isUndone ? Tr::tr("Rolled back") : QString()};
    facts.removeAll(QString());
    sheet.title(entry.summary())
        .paragraph()
        .literal(facts.join(" · "), Tone::Dim)
        .origin({.pack = entry.origin});
    writeList(sheet, entry.items, [&sheet](const memory::Item &item) { writeItem(sheet, item); });
    for (const QString &hash : entry.targets) {
        sheet.item("arrow-counterclockwise")
            .link(hash.left(8),
                  {.page = pageid::memory, .view = memoryview::history, .item = hash});
    }
    if (!entry.canUndo && !entry.isUndone && entry.kind != memory::HistoryEntry::Kind::Rollback)
        sheet.paragraph().literal(
            Tr::tr("It cannot be rolled back: its log was pruned, or is on another computer."),
            Tone::Dim);
}

void rollback(Sheet &sheet, const memory::RollbackPlan &plan)
{
    sheet.title(Tr::tr("Roll back %n change(s)?", nullptr, int(plan.targets.size())));
    if (plan.targets.size() > 1)
        sheet.paragraph().literal(
            Tr::tr("Later changes may build on this one, so they are rolled back with it."),
            Tone::Warning);
    for (const memory::HistoryEntry &target : plan.targets)
        sheet.item("arrow-counterclockwise")
            .literal(target.summary() + "  ")
            .literal(formats::fullTime(target.time), Tone::Dim);
    if (!plan.keptEdits.isEmpty())
        sheet.item("pencil", Tone::Success)
            .literal(
                Tr::tr("Edits made by hand since are kept in %1.").arg(plan.keptEdits.join(", ")));
}

void diagnosis(Sheet &sheet, const MemorySnapshot &snapshot)
{
    if (!snapshot.diagnosis) {
        sheet.item("x-octagon", Tone::Error).literal(formats::sentence(snapshot.diagnosis.error()));
        return;
    }
    QList<memory::Check> checks = snapshot.diagnosis->checks;
    std::ranges::stable_sort(checks, std::greater(), &memory::Check::severity);
    const QStringList paths = snapshot.memory.paths();
    bool isFirstPassed = true;
    for (const memory::Check &check : std::as_const(checks)) {
        const StateGlyph glyph = glyphOf(check.severity());
        if (check.findings.isEmpty()) {
            if (std::exchange(isFirstPassed, false))
                sheet.heading(Tr::tr("Passed"));
            sheet.item(glyph.iconName, glyph.tone).literal(check.name);
            continue;
        }
        sheet.heading(withCount(check.name, check.findings.size()), glyph.tone);
        writeList(sheet, check.findings, [&](const memory::Finding &finding) {
            const StateGlyph own = glyphOf(finding.severity);
            sheet.item(own.iconName, own.tone)
                .literal(formats::sentence({ErrorCode::Invalid, finding.message}) + "  ");
            if (paths.contains(finding.path))
                sheet.link(Tr::tr("Edit %1").arg(finding.path), fileLink(finding.path));
            if (!finding.repair.isEmpty())
                sheet.literal('\n' + Tr::tr("Repair: %1").arg(finding.repair), Tone::Dim);
        });
    }
}

} // namespace cairn::sheets

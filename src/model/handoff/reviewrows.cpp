#include "reviewrows.h"

#include "itemfields.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/memory/format/records.h"

namespace cairn {
namespace {

using LineKind = ReviewRow::Line::Kind;

QString outcomeLabel(memory::Change::Outcome outcome)
{
    switch (outcome) {
    case memory::Change::Outcome::Added:
        return Tr::tr("will be added");
    case memory::Change::Outcome::Replaced:
        return Tr::tr("will be changed");
    case memory::Change::Outcome::Skipped:
        return Tr::tr("changes nothing");
    case memory::Change::Outcome::LeftOut:
        return Tr::tr("left out");
    }
    return {};
}

ReviewRow noticesRow(const QList<memory::Notice> &notices)
{
    ReviewRow row{.heading = Tr::tr("Repairs and warnings")};
    for (const memory::Notice &notice : notices) {
        const bool isRepair = notice.kind == memory::Notice::Kind::Repaired;
        row.lines += {isRepair ? LineKind::Note : LineKind::Warning,
                      notice.line > 0 ? Tr::tr("Line %1").arg(notice.line) : QString(),
                      visibleText(notice.message)};
    }
    return row;
}

ReviewRow changeRow(const memory::Change &change, int position)
{
    const memory::Item &item = change.item;
    ReviewRow row{.heading = labelOf(item.kind), .item = position, .isInert = !change.isWritten()};
    if (item.kind == memory::Item::Kind::Supersession && !change.previous.isEmpty())
        row.lines += {LineKind::Content, {}, visibleText(change.previous)};
    for (const ItemField &field : fieldsOf(item.kind)) {
        const QString stored = field.valueIn(item);
        const QString value = visibleText(field.choices.isEmpty() ? stored : memoryWord(stored));
        if (value.isEmpty())
            continue;
        if (field.role == ItemField::Role::Id)
            row.heading += ' ' + value;
        else
            row.lines += {LineKind::Content, row.lines.isEmpty() ? QString() : field.label, value};
    }
    const bool isChoice =
        item.kind == memory::Item::Kind::Status || item.kind == memory::Item::Kind::Model;
    if (item.kind != memory::Item::Kind::Supersession && !change.previous.isEmpty())
        row.lines += {LineKind::Note, Tr::tr("At present"),
                      visibleText(isChoice ? memoryWord(change.previous) : change.previous)};
    if (!change.note.isEmpty())
        row.lines += {LineKind::Note, {}, visibleText(change.note)};
    row.evidence = item.evidence.place;
    if (const QString citation = item.evidence.citation(); !citation.isEmpty())
        row.lines += {row.evidence ? LineKind::Link : LineKind::Note, Tr::tr("Evidence"),
                      visibleText(citation)};
    if (const QString warning = item.evidence.warning(); !warning.isEmpty())
        row.lines += {LineKind::Warning, {}, visibleText(warning)};
    for (const QString &suspicion : change.suspicions)
        row.lines += {LineKind::Warning, {}, visibleText(suspicion)};
    return row;
}

QString fileChangedBy(const memory::Item &item, const memory::Memory &basis)
{
    if (item.belongsToState())
        return memory::stateFile;
    if (item.kind == memory::Item::Kind::Requirement)
        return memory::requirementsFile;
    if (item.kind == memory::Item::Kind::Term)
        return memory::glossaryFile;
    const memory::Decision *known = basis.decision(item.id);
    return known ? known->path : memory::decisionPath(item.id);
}

ReviewRow linksRow(const QList<memory::LinkChange> &links)
{
    ReviewRow row{.heading = Tr::tr("Links to requirements")};
    for (const memory::LinkChange &link : links) {
        const auto add = [&](const QString &sentence, const QStringList &decisions) {
            if (!decisions.isEmpty())
                row.lines +=
                    {.text = visibleText(sentence.arg(link.requirement, decisions.join(", ")))};
        };
        add(Tr::tr("%1 will be satisfied by %2"), link.added);
        add(Tr::tr("%1 will no longer be satisfied by %2"), link.removed);
    }
    return row;
}

} // namespace

QString ReviewRow::plainText() const
{
    QStringList parts = {outcome.isEmpty() ? heading : heading + " (" + outcome + ')'};
    for (const Line &line : lines)
        parts += line.label.isEmpty() ? line.text : line.label + ": " + line.text;
    return parts.join('\n');
}

QList<ReviewRow> reviewRowsOf(const memory::Update &update, const memory::Plan *plan)
{
    QList<ReviewRow> rows;
    if (!update.notices.isEmpty())
        rows += noticesRow(update.notices);
    for (int i = 0; i < update.items.size(); ++i) {
        if (plan && i < plan->changes.size()) {
            rows += changeRow(plan->changes[i], i);
            rows.last().outcome = outcomeLabel(plan->changes[i].outcome);
            rows.last().file = fileChangedBy(plan->changes[i].item, plan->basis);
        } else {
            const memory::Item &item = update.items[i];
            rows += changeRow({.item = item, .suspicions = suspicionsAbout(item)}, i);
            rows.last().isInert = !item.included || plan;
        }
    }
    if (plan && !plan->links.isEmpty())
        rows += linksRow(plan->links);
    return rows;
}

} // namespace cairn

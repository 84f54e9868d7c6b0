#include "plan.h"

#include "format/prose.h"
#include "format/records.h"
#include "format/statefile.h"
#include "log/ledger.h"
#include "rewrite.h"

#include "engine/base/tr.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace cairn::memory {
namespace {

using Kind = Item::Kind;

Error breach(const QString &cause)
{
    return {ErrorCode::Invalid, cause};
}

void skip(Change &change, const QString &note)
{
    change.outcome = Change::Outcome::Skipped;
    change.note = note;
}

void addNote(Change &change, const QString &note)
{
    change.note += change.note.isEmpty() ? note : ". " + note;
}

Item asStored(Item item)
{
    static const QRegularExpression bullet(R"(\A(?:[-*•] ++|\[[ xX]\] ++)++)");
    if (item.kind == Kind::Completed || item.kind == Kind::Fact || item.kind == Kind::Rejected)
        item.text = trim(item.text).toString().remove(bullet);
    item.id = item.id.trimmed().toUpper();
    item.by = item.by.trimmed().toUpper();
    item.title = safeText(withoutLineBreaks(item.title));
    item.text = safeText(item.text);
    item.reason = safeText(item.reason);
    for (QString &id : item.satisfies)
        id = id.trimmed().toUpper();
    item.satisfies.removeDuplicates();
    return item;
}

int highestNumber(const QString &prefix, const QString &text)
{
    const QRegularExpression id(prefix + R"(-(\d{1,9}))",
                                QRegularExpression::CaseInsensitiveOption);
    int highest = 0;
    for (const QRegularExpressionMatch &match : id.globalMatch(text))
        highest = qMax(highest, match.capturedView(1).toInt());
    return highest;
}

Result<void> requireChoice(const QString &key, const QString &value, const QStringList &choices)
{
    if (choices.contains(value))
        return {};
    return breach(Tr::tr("%1 is “%2”, but must be one of: %3").arg(key, value, choices.join(", ")));
}

QList<Item> absentListItems(const Memory &memory, const Update &update)
{
    const Document document(stateFile, memory.files.value(stateFile));
    QList<Item> absent;
    for (const Kind kind : {Kind::Completed, Kind::Fact, Kind::Rejected}) {
        const QSet<QString> listed = listedInState(document, kind);
        for (const Item &item : update.items) {
            if (item.kind == kind && !listed.contains(comparableText(asStored(item).text)))
                absent += item;
        }
    }
    return absent;
}

/// Decides what becomes of each item. It looks at no bytes; rewrite.h does.
class Planner
{
public:
    Planner(const Memory &memory, Plan &plan) : m_memory(memory), m_plan(plan) {}

    Result<void> run()
    {
        for (const Item &item : std::as_const(m_plan.update.items)) {
            m_plan.changes.append(
                {.item = asStored(item),
                 .outcome = item.included ? Change::Outcome::Added : Change::Outcome::LeftOut,
                 .suspicions = suspicionsAbout(item)});
            if (const Item &stored = m_plan.changes.last().item;
                item.included && item.kind != Kind::Supersession
                && (stored.title + stored.text + stored.reason).isEmpty())
                skip(m_plan.changes.last(), Tr::tr("It is empty"));
        }
        CAIRN_TRY(planState());
        CAIRN_TRY(planRequirements());
        CAIRN_TRY(planDecisions());
        for (Change *change : pending(Kind::Supersession))
            CAIRN_TRY(planSupersession(*change));
        planTerms();
        planLinks();
        return {};
    }

private:
    QList<Change *> pending(Kind kind)
    {
        QList<Change *> changes;
        for (Change &change : m_plan.changes) {
            if (change.item.kind == kind && change.isWritten())
                changes += &change;
        }
        return changes;
    }

    /// Those that are written and, if an item of the kind `pointer` could name them by the id that
    /// they are about to get, those left out too: leaving one out must not give its id to another.
    QList<Change *> needingIds(Kind kind, Kind pointer)
    {
        const bool mayBeNamed = std::ranges::count(m_plan.update.items, pointer, &Item::kind) > 0;
        QList<Change *> changes;
        for (Change &change : m_plan.changes) {
            const bool keepsItsId = mayBeNamed && change.outcome == Change::Outcome::LeftOut
                                    && change.item.id.isEmpty();
            if (change.item.kind == kind && (change.isWritten() || keepsItsId))
                changes += &change;
        }
        return changes;
    }

    /// An empty `id` stands for any.
    bool isLeftOut(Kind kind, const QString &id) const
    {
        return std::ranges::any_of(m_plan.changes, [&](const Change &change) {
            return change.outcome == Change::Outcome::LeftOut && change.item.kind == kind
                   && (id.isEmpty() || change.item.id == id);
        });
    }

    void planValue(Kind kind, const QString &present)
    {
        const QList<Change *> changes = pending(kind);
        for (Change *change : changes) {
            if (change != changes.last()) {
                skip(*change, Tr::tr("A later item replaces it"));
            } else if (change->item.text == present) {
                skip(*change, Tr::tr("It is already so"));
            } else if (!present.isEmpty()) {
                change->outcome = Change::Outcome::Replaced;
                change->previous = present;
            }
        }
    }

    Result<void> planState()
    {
        for (const Change *change : pending(Kind::Status))
            CAIRN_TRY(requireChoice("status", change->item.text, stateStatuses));
        for (const Change *change : pending(Kind::Model))
            CAIRN_TRY(requireChoice("recommended_model", change->item.text, modelLevels));

        const Document document(stateFile, m_memory.files.value(stateFile));
        planValue(Kind::Task, document.fields()[u"active_task"].toText());
        planValue(Kind::Status, m_memory.state.status);
        planValue(Kind::Model, m_memory.state.recommendedModel);
        planValue(Kind::NextAction, m_memory.state.nextAction);
        for (const Kind kind : {Kind::Completed, Kind::Fact, Kind::Rejected}) {
            const QList<Change *> changes = pending(kind);
            QSet<QString> listed =
                changes.isEmpty() ? QSet<QString>() : listedInState(document, kind);
            for (Change *change : changes) {
                const QString text = comparableText(change->item.text);
                if (listed.contains(text))
                    skip(*change, Tr::tr("It is already listed"));
                listed += text;
            }
        }
        return {};
    }

    /// Checks the ids that were asked for, and gives out the others. `taken` gains them all.
    static Result<void> giveIds(const QList<Change *> &changes, const QString &prefix,
                                QSet<QString> &taken, int highest)
    {
        for (const Change *change : changes) {
            const QString &id = change->item.id;
            if (id.isEmpty())
                continue;
            if (!isId(prefix, id))
                return breach(
                    Tr::tr("“%1” is not an id such as %2").arg(id, numberedId(prefix, 1)));
            if (taken.contains(id))
                return Error{ErrorCode::AlreadyExists,
                             Tr::tr("the id %1 is already taken").arg(id)};
            taken += id;
        }
        for (Change *change : changes) {
            QString &id = change->item.id;
            if (!id.isEmpty() && prefix == u"REQ")
                highest = qMax(highest, highestNumber(prefix, id));
            while (id.isEmpty()) {
                const QString next = numberedId(prefix, ++highest);
                if (!isId(prefix, next))
                    return breach(
                        Tr::tr("no id is left after %1").arg(numberedId(prefix, highest - 1)));
                if (!taken.contains(next))
                    id = next;
            }
            taken += id;
        }
        return {};
    }

    Result<void> planRequirements()
    {
        const Document document(requirementsFile, m_memory.files.value(requirementsFile));
        const QStringList headings = requirementHeadings(document);
        m_requirements = {headings.begin(), headings.end()};
        for (const Requirement &requirement : m_memory.requirements) {
            m_requirements += requirement.id;
            m_satisfiedBy.insert(requirement.id, requirement.satisfiedBy);
        }
        const QList<Change *> changes = pending(Kind::Requirement);
        QSet<QString> taken = m_requirements;
        CAIRN_TRY(giveIds(needingIds(Kind::Requirement, Kind::Decision), "REQ", taken,
                          highestNumber("REQ", document.text())));
        for (Change *change : changes) {
            Item &item = change->item;
            m_requirements += item.id;
            item.type = item.type.isEmpty() ? requirementTypes.first() : item.type.toLower();
            CAIRN_TRY(requireChoice("type", item.type, requirementTypes));
            if (item.title.isEmpty())
                item.title = Tr::tr("Untitled Requirement");
            m_satisfiedBy.insert(item.id, {});
        }
        return {};
    }

    Result<void> planDecisions()
    {
        const QList<Change *> numbered = needingIds(Kind::Decision, Kind::Supersession);
        if (numbered.isEmpty())
            return {};
        QSet<QString> taken;
        QHash<QString, QString> idByTitle;
        const auto takeName = [&taken](const QString &path) {
            taken += path.section('/', -1).chopped(3).toUpper();
        };
        for (const Decision &decision : m_memory.decisions) {
            taken += decision.id;
            takeName(decision.path);
            if (decision.isActive())
                idByTitle.insert(comparableText(decision.title), decision.id);
        }
        for (const Problem &problem : m_memory.problems)
            takeName(problem.path);
        CAIRN_TRY(giveIds(numbered, "DEC", taken, highestNumber("DEC", taken.values().join(' '))));

        for (Change *change : pending(Kind::Decision)) {
            Item &item = change->item;
            if (item.title.isEmpty())
                item.title = Tr::tr("Untitled Decision");
            else if (const QString twin = idByTitle.value(comparableText(item.title));
                     !twin.isEmpty())
                change->note = Tr::tr("%1 has the same title").arg(twin);
            if (const QStringList waiting = requirementsNaming(item.id); !waiting.isEmpty()) {
                change->note =
                    Tr::tr("This id is already listed as satisfying %1").arg(waiting.join(", "));
            }
            for (const QString &id : QStringList(item.satisfies)) {
                if (m_requirements.contains(id))
                    continue;
                if (id.isEmpty() || !isLeftOut(Kind::Requirement, id))
                    return unknownRequirement(item.id, id);
                item.satisfies.removeOne(id);
                addNote(*change, Tr::tr("It will not satisfy %1, which is left out").arg(id));
            }
            m_created.insert(item.id, change);
        }
        return {};
    }

    QStringList requirementsNaming(const QString &decision) const
    {
        QStringList ids;
        for (const Requirement &requirement : m_memory.requirements) {
            if (requirement.satisfiedBy.contains(decision))
                ids += requirement.id;
        }
        return ids;
    }

    Error unknownRequirement(const QString &decision, const QString &requirement) const
    {
        if (const Result<void> readable = requireEditable(m_memory, requirementsFile); !readable)
            return readable.error();
        return {ErrorCode::NotFound, Tr::tr("%1 would satisfy %2, and there is no such requirement")
                                         .arg(decision, requirement)};
    }

    Result<void> checkSuccession(const Item &item) const
    {
        if (!m_created.contains(item.by) && !m_memory.decision(item.by)) {
            return Error{ErrorCode::NotFound,
                         Tr::tr("%1 would be superseded by %2, and there is no such decision")
                             .arg(item.id, item.by)};
        }
        QSet<QString> passed;
        for (QString id = item.by; !id.isEmpty() && !passed.contains(id);) {
            if (id == item.id)
                return breach(Tr::tr("%1 would end up superseding itself").arg(id));
            passed += id;
            const Decision *next = m_memory.decision(id);
            id = m_successors.value(id, next ? next->supersededBy : QString());
        }
        return {};
    }

    Result<void> planSupersession(Change &change)
    {
        Item &item = change.item;
        if (m_created.contains(item.id))
            return breach(Tr::tr("%1 cannot be created and superseded in one update").arg(item.id));
        const Decision *old = m_memory.decision(item.id);
        if (!old)
            return Error{ErrorCode::NotFound,
                         Tr::tr("there is no decision %1 to supersede").arg(item.id)};
        if (m_successors.contains(item.id))
            return breach(Tr::tr("%1 is superseded twice in one update").arg(item.id));
        const bool hasSuccessor = item.by.isEmpty()
                                      ? !m_created.isEmpty()
                                      : m_created.contains(item.by) || m_memory.decision(item.by);
        if (!hasSuccessor && isLeftOut(Kind::Decision, item.by)) {
            change.previous = old->title;
            skip(change,
                 Tr::tr("The decision that would supersede it is left out, so it stays as it is"));
            return {};
        }
        if (item.by.isEmpty() && m_created.size() != 1) {
            return breach(Tr::tr("say which decision supersedes %1; that can be left out only if "
                                 "the update creates exactly one")
                              .arg(item.id));
        }
        if (item.by.isEmpty())
            item.by = m_created.firstKey();
        CAIRN_TRY(checkSuccession(item));

        change.outcome = Change::Outcome::Replaced;
        change.previous = old->title;
        if (old->isSuperseded() && old->supersededBy == item.by) {
            skip(change, Tr::tr("It is already so"));
            return {};
        }
        if (!old->supersededBy.isEmpty()) {
            const QString reason =
                old->supersededReason.isEmpty() ? "" : ": " + old->supersededReason;
            change.note = Tr::tr("It was superseded by %1 before").arg(old->supersededBy) + reason;
        }
        m_successors.insert(item.id, item.by);
        handOverRequirements(*old, item.by);
        return {};
    }

    void handOverRequirements(const Decision &old, const QString &successor)
    {
        for (const Requirement &requirement : m_memory.requirements) {
            QStringList &ids = m_satisfiedBy[requirement.id];
            if (ids.removeAll(old.id) == 0 && !old.satisfies.contains(requirement.id))
                continue;
            ids += successor;
            if (Change *heir = m_created.value(successor);
                heir && !heir->item.satisfies.contains(requirement.id)) {
                heir->item.satisfies += requirement.id;
                addNote(*heir, Tr::tr("It inherits %1 from %2").arg(requirement.id, old.id));
            }
        }
    }

    void planLinks()
    {
        for (const Change *decision : std::as_const(m_created)) {
            for (const QString &id : decision->item.satisfies) {
                if (m_satisfiedBy.contains(id))
                    m_satisfiedBy[id] += decision->item.id;
            }
        }
        QHash<QString, QStringList> before;
        for (const Requirement &requirement : m_memory.requirements)
            before.insert(requirement.id, requirement.satisfiedBy);
        for (const auto &[id, after] : m_satisfiedBy.asKeyValueRange()) {
            const QStringList present = before.value(id);
            LinkChange link{id, after, present};
            link.added.removeDuplicates();
            link.added.removeIf([&present](const QString &at) { return present.contains(at); });
            link.removed.removeIf([&kept = after](const QString &at) { return kept.contains(at); });
            if (!link.added.isEmpty() || !link.removed.isEmpty())
                m_plan.links += link;
        }
    }

    void planTerms()
    {
        QHash<QString, QString> known;
        for (const Term &term : m_memory.glossary)
            known.insert(comparableText(term.term), term.definition);
        const QString glossary =
            m_memory.text(glossaryFile).normalized(QString::NormalizationForm_C).toLower();
        for (Change *change : pending(Kind::Term)) {
            const Item &item = change->item;
            const QString term = comparableText(item.title);
            if (item.title.isEmpty() || item.text.isEmpty()) {
                skip(*change, Tr::tr("It lacks the term or its definition"));
            } else if (known.contains(term) || glossary.contains("**" + term + "**")) {
                change->previous = known.value(term);
                skip(*change,
                     change->previous == item.text
                         ? Tr::tr("It is already listed")
                         : Tr::tr("The glossary has this term, and keeps its own definition"));
            } else {
                known.insert(term, item.text);
            }
        }
    }

    const Memory &m_memory;
    Plan &m_plan;
    QSet<QString> m_requirements;
    QMap<QString, QStringList> m_satisfiedBy; ///< As it will be, for those in the frontmatter.
    QMap<QString, Change *> m_created;
    QHash<QString, QString> m_successors;
};

} // namespace

Result<Plan> planUpdate(const Memory &memory, const Update &update)
{
    CAIRN_TRY(requireEditable(memory, ledgerFile));
    Plan plan{.update = update, .revision = memory.revision, .basis = memory};
    plan.isAlreadyApplied = std::ranges::find(memory.ledger, update.hash.hex(), &LedgerEntry::hash)
                            != memory.ledger.end();
    if (plan.isAlreadyApplied) {
        plan.absent = absentListItems(memory, update);
        return plan;
    }
    plan.isStale = !update.baseRevision.isEmpty()
                   && update.baseRevision.compare(memory.revision, Qt::CaseInsensitive) != 0;
    CAIRN_TRY(Planner(memory, plan).run());
    CAIRN_ASSIGN(plan.files, rewrittenFiles(memory, plan));
    return plan;
}

Error staleError(const Plan &plan)
{
    return {ErrorCode::Conflict,
            Tr::tr("the update was written for revision %1, and the memory is now at %2")
                .arg(plan.update.baseRevision, plan.revision)};
}

} // namespace cairn::memory

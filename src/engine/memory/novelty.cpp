#include "novelty.h"

#include "format/prose.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QSet>

#include <algorithm>

namespace cairn::memory {
namespace {

/// The text as the memory would hold it, without what makes no difference to a reader.
QString gistOf(const QString &text)
{
    QString gist = comparableText(safeText(text)).simplified();
    if (gist.endsWith('.'))
        gist.chop(1);
    return gist;
}

class KnownItems
{
public:
    KnownItems(const Memory &memory, const Origins &origins) : m_memory(memory), m_origins(origins)
    {
        using enum Item::Kind;
        const State &state = memory.state;
        for (const auto &[kind, texts] :
             {std::pair(Completed, state.completed), std::pair(Fact, state.facts),
              std::pair(Rejected, state.rejected)}) {
            for (const QString &text : texts)
                m_identities += identityOf({.kind = kind, .text = text});
        }
        // A decision that has been superseded since must not come back.
        for (const memory::Decision &decision : memory.decisions) {
            m_ids.insert(identityOf({.kind = Decision, .title = decision.title}), decision.id);
            if (decision.isSuperseded())
                m_identities += identityOf({.kind = Supersession, .id = decision.id});
        }
        for (const memory::Requirement &requirement : memory.requirements)
            m_ids.insert(identityOf({.kind = Requirement, .title = requirement.title}),
                         requirement.id);
        for (const memory::Term &term : memory.glossary)
            m_identities += identityOf({.kind = Term, .title = term.term});
        m_values = {{int(Task), state.activeTask},
                    {int(Status), state.status},
                    {int(Model), state.recommendedModel},
                    {int(NextAction), state.nextAction}};
    }

    bool has(const Item &item) const
    {
        // What was taken once, and has been changed or deleted since, must not come back either.
        if (item.belongsToState() && item.kind != Item::Kind::Status
            && item.kind != Item::Kind::Model && m_origins.find(item.kind, safeText(item.text)))
            return true;
        if (holdsOneValue(item.kind))
            return gistOf(m_values.value(int(item.kind))) == gistOf(item.text);
        const QString identity = identityOf(item);
        return m_identities.contains(identity) || m_ids.contains(identity);
    }

    /// The id that the memory has for a decision or requirement of this title, if any.
    QString idOf(const Item &item) const { return m_ids.value(identityOf(item)); }
    bool hasId(const QString &id) const
    {
        return m_memory.decision(id) || m_memory.requirement(id);
    }

    int highestNumber(const QString &prefix) const
    {
        const auto highestOf = [](const auto &entries) {
            int highest = 0;
            for (const auto &entry : entries)
                highest = qMax(highest, entry.id.mid(4, 4).toInt());
            return highest;
        };
        return prefix == u"DEC" ? highestOf(m_memory.decisions) : highestOf(m_memory.requirements);
    }

private:
    const Memory &m_memory;
    const Origins &m_origins;
    QSet<QString> m_identities;
    QHash<QString, QString> m_ids;
    QHash<int, QString> m_values;
};

/// Points links at the ids that their targets have, or will have, in this memory.
class Relinker
{
public:
    Relinker(const KnownItems &known, const QList<Item> &found, Update &update)
        : m_known(known), m_update(update)
    {
        QHash<QString, Item *> kept;
        for (Item &item : update.items) {
            if (item.kind == Item::Kind::Decision || item.kind == Item::Kind::Requirement) {
                item.id.clear();
                kept.insert(identityOf(item), &item);
            }
        }
        for (const Item &item : found) {
            if (item.id.isEmpty() || item.kind == Item::Kind::Supersession)
                continue;
            if (const QString id = known.idOf(item); !id.isEmpty())
                m_moved.insert(item.id, id);
            else if (Item *target = kept.value(identityOf(item)); target && target->included)
                m_new.insert(item.id, target);
        }
    }

    /// Empty if the link leads nowhere.
    QString follow(const QString &id)
    {
        if (m_moved.contains(id))
            return m_moved.value(id);
        Item *target = m_new.value(id);
        if (!target)
            return m_known.hasId(id) ? id : QString();
        const QString prefix = id.left(3);
        if (target->id.isEmpty())
            target->id = numberedId(prefix, m_known.highestNumber(prefix) + ++m_given[prefix]);
        return target->id;
    }

    void relinkDecision(Item &item)
    {
        for (const QString &id : std::exchange(item.satisfies, {})) {
            if (const QString target = follow(id); !target.isEmpty())
                item.satisfies += target;
            else
                notice(Tr::tr("“%1” would satisfy %2, which the memory lacks; the link is left out")
                           .arg(singleLine(item.title), id.section('#', 0, 0)));
        }
    }

    void relinkSupersession(Item &item)
    {
        item.by = follow(item.by);
        if (item.included && (!m_known.hasId(item.id) || item.by.isEmpty() || item.by == item.id)) {
            item.included = false;
            notice(Tr::tr("Superseding %1 is left out, as one of the two decisions is not known")
                       .arg(item.id));
        }
    }

private:
    void notice(const QString &message) { m_update.notices += {Notice::Kind::Ignored, 0, message}; }

    const KnownItems &m_known;
    Update &m_update;
    QHash<QString, QString> m_moved;
    QHash<QString, Item *> m_new;
    QHash<QString, int> m_given;
};

} // namespace

QString identityOf(const Item &item)
{
    const QString kind = nameOf(item.kind) + '\n';
    if (holdsOneValue(item.kind))
        return kind;
    if (item.kind == Item::Kind::Supersession)
        return kind + item.id;
    return kind + gistOf(item.title.isEmpty() ? item.text : item.title);
}

ObjectId hashOf(const QList<Item> &items, const QString &salt)
{
    QStringList parts = {salt};
    for (const Item &item : items) {
        parts += {nameOf(item.kind), item.id,   item.title, item.text,
                  item.reason,       item.type, item.by,    item.satisfies.join(',')};
    }
    return ObjectId::of(parts.join(QChar::Null).toUtf8());
}

QList<Item> withLinksKeptApart(QList<Item> block, int number)
{
    const QString mark = '#' + QString::number(number);
    QSet<QString> created;
    QStringList decisions;
    for (Item &item : block) {
        if (item.kind == Item::Kind::Decision && item.id.isEmpty())
            item.id = "DEC-" + QString::number(decisions.size()) + "-new";
        if (item.kind == Item::Kind::Supersession || item.id.isEmpty())
            continue;
        created += item.id;
        item.id += mark;
        if (item.kind == Item::Kind::Decision)
            decisions += item.id;
    }
    for (Item &item : block) {
        for (QString &id : item.satisfies)
            id += created.contains(id) ? mark : QString();
        if (created.contains(item.by))
            item.by += mark;
        else if (item.kind == Item::Kind::Supersession && item.by.isEmpty()
                 && decisions.size() == 1)
            item.by = decisions.first();
    }
    return block;
}

News newsFor(const Memory &memory, const QList<Item> &found, const Origins &origins)
{
    QHash<QString, qsizetype> chosen;
    for (qsizetype i = 0; i < found.size(); ++i) {
        const QString identity = identityOf(found[i]);
        const qsizetype earlier = chosen.value(identity, -1);
        if (earlier < 0 || found[i].included || !found[earlier].included)
            chosen.insert(identity, i);
    }

    const KnownItems known(memory, origins);
    QList<qsizetype> positions = chosen.values();
    News news{.known = int(positions.removeIf([&](qsizetype i) { return known.has(found[i]); }))};
    std::ranges::sort(positions, {}, [&](qsizetype i) { return std::pair(found[i].kind, i); });
    for (const qsizetype i : std::as_const(positions))
        news.update.items += found[i];

    Relinker links(known, found, news.update);
    for (Item &item : news.update.items) {
        if (item.kind == Item::Kind::Decision)
            links.relinkDecision(item);
        else if (item.kind == Item::Kind::Supersession)
            links.relinkSupersession(item);
    }
    news.update.baseRevision = memory.revision;
    // With the revision in the hash, what a review left out can be taken another time.
    news.update.hash = hashOf(news.update.items, memory.revision);
    return news;
}

} // namespace cairn::memory

#include "operations.h"

#include "engine/memory/format/records.h"
#include "engine/memory/rewrite.h"

#include <QJsonArray>

namespace cairn::memory {
namespace {

const QList<std::pair<Item::Kind, QString>> stateKeys = {
    {Item::Kind::Task, "activeTask"},        {Item::Kind::Status, "status"},
    {Item::Kind::Model, "recommendedModel"}, {Item::Kind::Completed, "newCompletedItems"},
    {Item::Kind::Fact, "newFacts"},          {Item::Kind::Rejected, "newRejectedHypotheses"},
    {Item::Kind::NextAction, "nextAction"}};

QJsonObject loggedState(const Plan &plan)
{
    QJsonObject state{{"targetPath", stateFile}};
    for (const auto &[kind, key] : stateKeys) {
        QJsonArray texts;
        for (const Item &item : writtenItems(plan, kind))
            texts += item.text;
        if (key.startsWith("new"))
            state.insert(key, texts);
        else if (!texts.isEmpty())
            state.insert(key, texts.last());
    }
    return state;
}

QJsonObject loggedOperations(const Plan &plan)
{
    QJsonObject operations;
    QJsonArray requirements;
    QJsonArray decisions;
    QJsonArray supersessions;
    QJsonArray terms;
    QHash<QString, QStringList> satisfiers;
    QJsonArray links;
    for (const LinkChange &link : plan.links) {
        satisfiers.insert(link.requirement, link.added);
        links += QJsonObject{{"id", link.requirement},
                             {"satisfiedByAdd", QJsonArray::fromStringList(link.added)},
                             {"satisfiedByRemove", QJsonArray::fromStringList(link.removed)}};
    }
    for (qsizetype i = 0; i < plan.changes.size(); ++i) {
        const Item &item = plan.changes[i].item;
        if (!plan.changes[i].isWritten())
            continue;
        if (item.kind == Item::Kind::Requirement) {
            requirements += QJsonObject{
                {"id", item.id},
                {"status", "active"},
                {"type", item.type},
                {"title", item.title},
                {"statement", item.text},
                {"satisfied_by", QJsonArray::fromStringList(satisfiers.value(item.id))}};
        } else if (item.kind == Item::Kind::Decision) {
            decisions += QJsonObject{{"id", item.id},
                                     {"targetPath", decisionPath(item.id)},
                                     {"title", item.title},
                                     {"reason", item.reason},
                                     {"decision", item.text},
                                     {"date", today()},
                                     {"isAuto", plan.update.items[i].id.isEmpty()},
                                     {"satisfies", QJsonArray::fromStringList(item.satisfies)}};
        } else if (item.kind == Item::Kind::Supersession) {
            supersessions += QJsonObject{{"id", item.id},
                                         {"targetPath", decisionPath(item.id)},
                                         {"supersededBy", item.by},
                                         {"reason", item.reason},
                                         {"date", today()}};
        } else if (item.kind == Item::Kind::Term) {
            terms += QJsonObject{{"term", item.title}, {"definition", item.text}};
        } else if (!operations.contains("stateUpdate")) {
            operations.insert("stateUpdate", loggedState(plan));
        }
    }
    operations.insert("createdRequirements", requirements);
    operations.insert("updatedRequirements", links);
    operations.insert("createdAdrs", decisions);
    operations.insert("supersededAdrs", supersessions);
    operations.insert("appendedGlossaryTerms", terms);
    return operations;
}

} // namespace

QJsonObject loggedPlan(const Plan &plan, bool forced)
{
    const Update &update = plan.update;
    QStringList warnings;
    for (const Change &change : plan.changes)
        warnings += change.suspicions;
    QJsonObject json{{"schemaVersion", update.version},
                     {"canonicalHash", update.hash.hex()},
                     {"isAlreadyApplied", false},
                     {"warnings", QJsonArray::fromStringList(warnings)},
                     {"operations", loggedOperations(plan)},
                     {"isForced", forced},
                     {"appliedRevision", plan.revision}};
    if (!update.baseRevision.isEmpty())
        json.insert("baseRevision", update.baseRevision);
    if (!update.source.type.isEmpty()) {
        QJsonObject source{{"type", update.source.type}};
        if (!update.source.model.isEmpty())
            source.insert("model", update.source.model);
        if (!update.source.topic.isEmpty())
            source.insert("sessionTopic", update.source.topic);
        json.insert("source", source);
    }
    return json;
}

QList<Item> itemsIn(const QJsonObject &operations)
{
    QList<Item> items;
    for (const auto &[kind, key] : stateKeys) {
        for (const QString &text : operations["stateUpdate"][key].toVariant().toStringList())
            items.append({.kind = kind, .text = text});
    }
    const auto add = [&](Item::Kind kind, const QString &list, const QString &title,
                         const QString &text) {
        const QJsonArray entries = operations[list].toArray();
        for (const QJsonValue entry : entries) {
            items.append({kind, entry["id"].toString(), entry[title].toString(),
                          entry[text].toString(), entry["reason"].toString(),
                          entry["type"].toString(), entry["satisfies"].toVariant().toStringList(),
                          entry["supersededBy"].toString()});
        }
    };
    add(Item::Kind::Requirement, "createdRequirements", "title", "statement");
    add(Item::Kind::Decision, "createdAdrs", "title", "decision");
    add(Item::Kind::Supersession, "supersededAdrs", {}, {});
    add(Item::Kind::Term, "appendedGlossaryTerms", "term", "definition");
    return items;
}

} // namespace cairn::memory

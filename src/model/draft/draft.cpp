#include "draft.h"

#include "engine/base/files.h"
#include "engine/base/jsonreader.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"
#include "engine/runs/comparison.h"
#include "engine/runs/drafts.h"
#include "engine/runs/pack.h"
#include "engine/runs/runtext.h"

namespace cairn {
namespace {

/// What has been typed, over the texts of the draft as it was opened.
struct EditedContent final : ContentSource
{
    Result<QByteArray> read(const ObjectId &id) const override
    {
        return typed.contains(id) ? typed.value(id) : opened->read(id);
    }

    QHash<ObjectId, QByteArray> typed;
    std::shared_ptr<const ContentSource> opened;
};

void readLineage(Draft &draft, const Store &store)
{
    constexpr int maxAncestors = 50;
    for (ObjectId id = draft.opened.run->parent;
         !id.isNull() && draft.lineage.size() < maxAncestors;) {
        const Result<OpenRun> ancestor = openPack(store, id);
        if (ancestor && draft.lineage.isEmpty())
            draft.parent = *ancestor;
        draft.lineage += {id, ancestor ? titleOf(*ancestor->run, *ancestor->content) : QString()};
        id = ancestor ? ancestor->run->parent : ObjectId();
    }
}

void appendItem(Run &run, const DraftItem &item, const ObjectId &content, const Run &opened)
{
    const auto fileFrom = [&](const QList<ManifestFile> &files) {
        return ManifestFile{item.name, content, item.text ? 0 : files.value(item.origin).size};
    };
    switch (*item.part) {
    case Place::Part::SystemPrompt:
        run.systemPrompt = content;
        break;
    case Place::Part::Input:
        run.inputs += fileFrom(opened.inputs);
        break;
    case Place::Part::Output:
        run.outputs += fileFrom(opened.outputs);
        break;
    case Place::Part::Prompt: {
        Prompt &prompt = run.prompts.emplace_back(opened.prompts.value(item.origin));
        prompt.role = item.name;
        prompt.content = content;
        prompt.beforeStep = int(run.steps.size());
        break;
    }
    case Place::Part::Step:
        run.steps += stepOf(item, opened);
        run.steps.last().output = content;
        break;
    }
}

/// A log may number its steps as it likes; that is kept for as long as none has moved.
void renumberIfMoved(Run &run, const QList<DraftItem> &items, const Run &opened)
{
    bool moved = run.steps.size() != opened.steps.size();
    int position = 0;
    for (const DraftItem &item : items) {
        if (item.part == Place::Part::Step)
            moved |= item.origin != position++;
    }
    for (qsizetype i = 0; moved && i < run.steps.size(); ++i)
        run.steps[i].index = i;
}

} // namespace

std::optional<Place> DraftItem::originalPlace() const
{
    return part && origin >= 0 ? std::optional(Place{*part, origin}) : std::nullopt;
}

ObjectId fingerprintOfDraft(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::objectBytes);
    return bytes ? ObjectId::of(*bytes) : ObjectId();
}

Step stepOf(const DraftItem &item, const Run &opened)
{
    Step step = opened.steps.value(item.origin);
    if (item.origin < 0)
        step.type = steptype::toolCall;
    if (step.tool != item.name || step.parameters != item.parameters)
        step.subject.clear();
    if (item.text && !step.isToolCall())
        step.subject = previewOf(*item.text);
    step.tool = item.name;
    step.parameters = item.parameters;
    return step;
}

Result<Draft> Draft::load(const Store &store, const QString &path)
{
    Draft draft;
    draft.fingerprint = fingerprintOfDraft(path); // first, so that no later change can go unseen
    CAIRN_ASSIGN(draft.opened, openDraft(store, path));
    draft.previews = previewsOf(draft.opened);
    readLineage(draft, store);

    const Run &run = *draft.opened.run;
    draft.items += {.name = run.model, .parameters = run.modelParameters};
    if (run.systemPrompt.isNull())
        draft.items += {.part = Place::Part::SystemPrompt};
    for (const Place place : run.places()) {
        draft.items += {place.part, place.position, nameAt(run, place)};
        if (place.part == Place::Part::Step)
            draft.items.last().parameters = run.steps[place.position].parameters;
    }
    return draft;
}

OpenRun Draft::toRun() const
{
    const Run &original = *opened.run;
    const auto run = std::make_shared<Run>(Run{original, {}, {}, original.details});
    const auto content = std::make_shared<EditedContent>();
    content->opened = opened.content;
    run->model = items.first().name;
    run->modelParameters = items.first().parameters;
    run->inputs.clear();
    run->outputs.clear();
    for (const DraftItem &item : items.mid(1)) {
        ObjectId id = item.originalPlace() ? original.contentAt(*item.originalPlace()) : ObjectId();
        const bool mayLackText =
            item.part == Place::Part::Step || item.part == Place::Part::SystemPrompt;
        if (item.text || item.origin < 0) {
            const QByteArray text = item.text.value_or(QByteArray());
            id = text.isEmpty() && mayLackText ? ObjectId() : ObjectId::of(text);
            content->typed.insert(id, text);
        }
        appendItem(*run, item, id, original);
    }
    renumberIfMoved(*run, items, original);
    return {{}, run, content};
}

Result<DraftChanges> DraftChanges::of(const Draft &draft)
{
    using Change = DraftItem::Change;
    DraftChanges changes{.run = draft.toRun()};
    changes.ofItems.resize(draft.items.size());
    if (!draft.parent)
        return changes;

    QMap<Place::Part, QList<int>> itemsOfPart;
    for (int i = 1; i < draft.items.size(); ++i)
        itemsOfPart[*draft.items[i].part] += i;
    CAIRN_ASSIGN(const Comparison comparison, compareRuns(*draft.parent->run, *changes.run.run));
    changes.count = int(comparison.settings.size());
    if (comparison.count(DriftKind::Model) > 0)
        changes.ofItems.first() = Change::Edited;
    for (const Comparison::Row &row : comparison.rows) {
        if (row.drift.isEmpty())
            continue;
        ++changes.count;
        if (row.b) {
            changes.ofItems[itemsOfPart[row.b->part].at(row.b->position)] =
                row.a ? Change::Edited : Change::Added;
        }
    }
    return changes;
}

Result<QByteArray> parseParameters(const QByteArray &json)
{
    JsonReader reader(json);
    QByteArray canonical;
    if (!reader.atEnd() && !reader.takeNull()) {
        if (reader.peek() != '{')
            reader.enterObject(); // fails, and says what stands there instead
        canonical = reader.readCanonical();
    }
    if (!reader.atEnd())
        reader.fail(Tr::tr("there is more text after the end"));
    CAIRN_TRY(reader.status());
    return canonical;
}

} // namespace cairn

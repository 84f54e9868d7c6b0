#include "draftmodel.h"

#include "engine/base/text.h"

namespace cairn {

void DraftModel::setDraft(Draft draft)
{
    beginResetModel();
    m_draft = std::move(draft);
    countSteps();
    endResetModel();
}

void DraftModel::setChanges(const QList<DraftItem::Change> &changes)
{
    for (int row = 0; row < rowCount(); ++row) {
        if (item(row).change != changes.at(row))
            m_draft.items[row].change = changes.at(row);
    }
    emit dataChanged(index(0), index(rowCount() - 1));
}

PlaceLine DraftModel::line(int row) const
{
    const DraftItem &shown = item(row);
    const Run &opened = *m_draft.opened.run;
    if (!shown.part)
        return {"cpu", {}, tr("Model"), singleLine(shown.name)};
    if (shown.part == Place::Part::Step)
        return lineOfStep(stepOf(shown, opened), m_stepsBefore.at(row));

    PlaceLine found = lineOfPart(*shown.part, shown.name);
    if (found.subject.isEmpty() && shown.text)
        found.subject = previewOf(*shown.text);
    else if (found.subject.isEmpty() && shown.originalPlace())
        found.subject = m_draft.previews.value(opened.contentAt(*shown.originalPlace()));
    return found;
}

bool DraftModel::hasParameters(int row) const
{
    const Run &opened = *m_draft.opened.run;
    if (item(row).part != Place::Part::Step)
        return !item(row).part;
    return !opened.details || stepOf(item(row), opened).isToolCall();
}

int DraftModel::firstInvalidRow() const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (item(row).invalidParameters)
            return row;
    }
    return -1;
}

void DraftModel::setName(int row, const QString &name)
{
    m_draft.items[row].name = name;
    rowEdited(row);
}

void DraftModel::setText(int row, const QByteArray &text)
{
    m_draft.items[row].text = text;
    rowEdited(row);
}

Result<void> DraftModel::setParameters(int row, const QByteArray &json)
{
    const Result<QByteArray> canonical = parseParameters(json);
    DraftItem &changed = m_draft.items[row];
    changed.parameters = canonical.valueOr(changed.parameters);
    changed.invalidParameters = canonical ? std::nullopt : std::optional(json);
    rowEdited(row);
    CAIRN_TRY(canonical);
    return {};
}

int DraftModel::insert(const DraftItem &item, int row)
{
    const QList<DraftItem> &items = m_draft.items;
    const auto section = std::ranges::equal_range(
        items, sectionOf(item), {}, [this](const DraftItem &each) { return sectionOf(each); });
    const int at = std::clamp(row + 1, int(section.begin() - items.begin()),
                              int(section.end() - items.begin()));
    beginInsertRows({}, at, at);
    m_draft.items.insert(at, item);
    countSteps();
    endInsertRows();
    emit edited();
    return at;
}

bool DraftModel::canRemove(int row) const
{
    return row >= 0 && item(row).part && item(row).part != Place::Part::SystemPrompt;
}

void DraftModel::remove(int row)
{
    beginRemoveRows({}, row, row);
    m_draft.items.removeAt(row);
    countSteps();
    endRemoveRows();
    emit edited();
}

bool DraftModel::canMove(int row, int direction) const
{
    const int other = row + direction;
    return row >= 0 && other >= 0 && other < rowCount()
           && sectionOf(item(row)) == sectionOf(item(other));
}

void DraftModel::move(int row, int direction)
{
    beginMoveRows({}, row, row, {}, direction > 0 ? row + 2 : row - 1);
    m_draft.items.swapItemsAt(row, row + direction);
    countSteps();
    endMoveRows();
    emit edited();
}

int DraftModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_draft.items.size());
}

QVariant DraftModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    return line(index.row()).toText();
}

int DraftModel::sectionOf(const DraftItem &item) const
{
    // Only a pack with details can say where its prompts stand among the steps.
    if (item.part == Place::Part::Prompt && m_draft.opened.run->details)
        return int(Place::Part::Step);
    return item.part ? int(*item.part) : -1;
}

void DraftModel::rowEdited(int row)
{
    emit dataChanged(index(row), index(row));
    emit edited();
}

void DraftModel::countSteps()
{
    m_stepsBefore.clear();
    int steps = 0;
    for (const DraftItem &each : std::as_const(m_draft.items)) {
        m_stepsBefore += steps;
        steps += each.part == Place::Part::Step ? 1 : 0;
    }
}

} // namespace cairn

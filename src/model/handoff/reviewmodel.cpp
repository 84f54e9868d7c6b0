#include "reviewmodel.h"

#include "engine/handoff/memorychanges.h"

namespace cairn {

ReviewModel::ReviewModel(LiveMemory &memory, QObject *parent)
    : QAbstractListModel(parent), m_memory(memory)
{
    connect(&memory, &LiveMemory::changed, this, &ReviewModel::replan);
}

void ReviewModel::setUpdate(const std::optional<memory::Update> &update)
{
    m_planning.cancel();
    beginResetModel();
    m_update = update;
    m_itemsAsGiven = update ? update->items : QList<memory::Item>();
    m_outcome = {};
    m_rows.clear();
    endResetModel();
    emit planned();
    replan();
}

Result<ReviewModel::Planning> ReviewModel::planFor(const LiveMemory::Loaded &loaded,
                                                   const memory::Update &update)
{
    Planning planning;
    CAIRN_ASSIGN(planning.plan, memory::planUpdate(loaded.memory, update));
    if (planning.plan->isStale)
        planning.missed =
            handoff::whatTheChatMissed(loaded.folder, update.baseRevision, loaded.memory);
    return planning;
}

void ReviewModel::replan()
{
    if (!m_update || !m_memory.loaded())
        return;
    m_planning.start(
        [loaded = *m_memory.loaded(), update = *m_update] {
            const Result<Planning> made = planFor(loaded, update);
            return std::pair(made ? *made : Planning{.error = made.error()},
                             reviewRowsOf(update, made ? &*made->plan : nullptr));
        },
        [this](const std::pair<Planning, QList<ReviewRow>> &result) {
            m_outcome = result.first;
            setRows(result.second);
            emit planned();
        });
}

// Not a reset, so that the list stays where the user is working.
void ReviewModel::setRows(const QList<ReviewRow> &rows)
{
    const int before = rowCount();
    const int after = int(rows.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows += rows.mid(before);
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    }
    emit layoutAboutToBeChanged();
    m_rows = rows;
    emit layoutChanged();
}

void ReviewModel::retranslate(const QList<memory::Notice> &notices)
{
    if (m_update)
        m_update->notices = notices;
    replan();
}

void ReviewModel::correct(int position, const memory::Item &item)
{
    m_update->items[position] = item;
    replan();
}

bool ReviewModel::canApply() const
{
    return !m_planning.isRunning() && m_memory.loaded() && plan() && !plan()->files.isEmpty();
}

int ReviewModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant ReviewModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ReviewRow &row = m_rows.at(index.row());
    if (role == RowRole)
        return QVariant::fromValue(row);
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return row.plainText();
    if (role == Qt::CheckStateRole && row.item >= 0)
        return item(row.item).included ? Qt::Checked : Qt::Unchecked;
    return {};
}

Qt::ItemFlags ReviewModel::flags(const QModelIndex &index) const
{
    const bool isItem = index.isValid() && m_rows.at(index.row()).item >= 0;
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, isItem);
}

bool ReviewModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    m_update->items[m_rows.at(index.row()).item].included = value.toInt() == Qt::Checked;
    replan();
    emit dataChanged(index, index, {role});
    return true;
}

} // namespace cairn

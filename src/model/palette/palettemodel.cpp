#include "palettemodel.h"

namespace cairn {
namespace {
constexpr qsizetype mostPaletteRows = 200;
}

void PaletteModel::offer(const QString &group, const PaletteEntries &entries)
{
    m_groups.insert(group, entries);
    rank();
}

void PaletteModel::setQuery(const QString &query)
{
    m_query = query;
    rank();
}

void PaletteModel::rank()
{
    m_ranking.start(
        [groups = m_groups.values(), query = m_query](const Progress &progress) {
            return bestMatches(groups, query, mostPaletteRows, progress);
        },
        [this](const PaletteEntries &rows) {
            beginResetModel();
            m_rows = rows;
            endResetModel();
            emit settled();
        });
}

int PaletteModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant PaletteModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const PaletteEntry &entry = entryAt(index.row());
    if (role == Qt::DisplayRole)
        return entry.title;
    if (role == Qt::AccessibleDescriptionRole)
        return QString(entry.detail + ' ' + entry.keys).trimmed();
    return {};
}

} // namespace cairn

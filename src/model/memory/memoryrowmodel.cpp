#include "memoryrowmodel.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

namespace cairn {

void MemoryRowModel::setRows(const MemoryRows &rows)
{
    if (!std::ranges::equal(rows, m_rows, {}, &MemoryRow::key, &MemoryRow::key)) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    } else if (rows != m_rows) {
        m_rows = rows;
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

int MemoryRowModel::rowOf(const QString &name) const
{
    auto found = std::ranges::find(m_rows, name, &MemoryRow::key);
    if (found == m_rows.end() && !name.isEmpty())
        found = std::ranges::find(m_rows, name.toUpper(), &MemoryRow::label);
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

int MemoryRowModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant MemoryRowModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const MemoryRow &row = m_rows.at(index.row());
    const QString name = singleLine(row.label + ' ' + row.title);
    switch (role) {
    case Qt::DisplayRole:
        return name;
    case Qt::AccessibleTextRole:
        return QString(name + ", " + singleLine(row.detail));
    case Qt::ToolTipRole:
        return formats::plainToolTip(name + '\n' + row.detail);
    default:
        return {};
    }
}

} // namespace cairn

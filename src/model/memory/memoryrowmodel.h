#pragma once

#include "memoryrows.h"

#include <QAbstractListModel>

namespace cairn {

class MemoryRowModel final : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Resets the model only if the keys differ.
    void setRows(const MemoryRows &rows);
    const MemoryRows &rows() const { return m_rows; }
    /// By key, or else by label in any case; -1 if there is none.
    int rowOf(const QString &name) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    MemoryRows m_rows;
};

} // namespace cairn

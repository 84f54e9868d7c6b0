#pragma once

#include "comparedruns.h"

#include <QAbstractListModel>

namespace cairn {

/// The entries of a comparison that pass a filter.
class ComparisonModel : public QAbstractListModel
{
    Q_OBJECT

public:
    struct Filter
    {
        bool onlyDifferences = false;
        QList<DriftKind> kinds; ///< If there are any, only entries with one of them.
    };

    using QAbstractListModel::QAbstractListModel;

    /// May be null.
    const SharedComparison &compared() const { return m_compared; }
    void setCompared(SharedComparison compared);
    void setFilter(const Filter &filter);

    /// -1 if there is no such row.
    int entryAt(int row) const { return m_entries.value(row, -1); }
    /// The row of an entry or, if it is filtered out, of the nearest one after it.
    int rowNear(int entry) const;
    /// The next row with drift in `direction`, which is 1 or -1; -1 if there is none.
    int differenceBeside(int row, int direction) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    void listEntries();

    SharedComparison m_compared;
    Filter m_filter;
    QList<int> m_entries;
};

} // namespace cairn

#pragma once

#include "paletteentry.h"

#include "model/common/job.h"

#include <QAbstractListModel>
#include <QMap>

namespace cairn {

/// The entries that best match what is typed. They are ranked in the background.
class PaletteModel final : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Replaces the entries that were offered under the same name.
    void offer(const QString &group, const PaletteEntries &entries);
    void setQuery(const QString &query);
    /// False while the rows are still those of an earlier query or offer.
    bool isSettled() const { return !m_ranking.isRunning(); }

    const PaletteEntry &entryAt(int row) const { return m_rows.at(row); }
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

signals:
    void settled();

private:
    void rank();

    QMap<QString, PaletteEntries> m_groups;
    QString m_query;
    PaletteEntries m_rows;
    Job m_ranking;
};

} // namespace cairn

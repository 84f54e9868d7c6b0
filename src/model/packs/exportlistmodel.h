#pragma once

#include "engine/transcripts/conversations.h"

#include <QAbstractTableModel>

namespace cairn {

/// The conversations of an export, newest first, each with a tick that outlives any search.
class ExportListModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Title, Messages, Updated, ColumnCount };

    explicit ExportListModel(QList<ConversationSummary> conversations, QObject *parent = nullptr);

    /// Shows those whose title has every word.
    void setSearch(const QString &words);
    void setShownTicked(bool ticked);
    const QSet<QString> &tickedIds() const { return m_ticked; }
    int total() const { return int(m_all.size()); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    void setTicked(int firstRow, int lastRow, bool ticked);

    QList<ConversationSummary> m_all;
    QList<ConversationSummary> m_shown;
    QSet<QString> m_ticked;
};

} // namespace cairn

#pragma once

#include "conversation.h"

#include <QAbstractTableModel>

namespace cairn {

/// The files that a run touched, in the order of Conversation::files().
class TouchedFilesModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Path, Changes, Reads, Failures, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setConversation(const SharedConversation &conversation);
    const TouchedFile &fileAt(int row) const { return m_files.at(row); }
    /// -1 if the run did not touch it. `path` is as recorded.
    int rowOf(const QString &path) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    SharedConversation m_conversation;
    QList<TouchedFile> m_files;
};

} // namespace cairn

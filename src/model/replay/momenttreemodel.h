#pragma once

#include "engine/replay/filestates.h"

#include <QAbstractItemModel>

namespace cairn {

/// The files that a run has touched up to one step, under their folders.
class MomentTreeModel final : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// Resets the model only if other files are listed.
    void setMoment(const std::shared_ptr<const FileStates> &states, int step);
    int step() const { return m_step; }

    /// Nothing for a folder.
    std::optional<FileMoment> momentAt(const QModelIndex &index) const;
    /// Invalid if the run has not touched it yet.
    QModelIndex indexOfFile(int file) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    /// A folder with its files, or one file at the top.
    struct Branch
    {
        QString folder;
        QList<int> files;
    };

    void arrange(int fileCount);
    int fileAt(const QModelIndex &index) const;

    std::shared_ptr<const FileStates> m_states;
    int m_step = -1;
    QList<Branch> m_branches;
    QList<std::pair<int, int>> m_rows; ///< By file: its branch, and its row in that.
};

QString describe(FileMoment::Change change);

} // namespace cairn

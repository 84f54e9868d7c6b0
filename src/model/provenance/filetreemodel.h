#pragma once

#include "filetree.h"

#include <QAbstractItemModel>

namespace cairn {

class FileTreeModel final : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, ShareColumn, VerdictColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// A tree of the same shape only changes data, so views keep their place.
    void setTree(FileTree tree);
    const FileTree &tree() const { return m_tree; }
    /// The project itself for an invalid index.
    const FileTree::Node &nodeAt(const QModelIndex &index) const;
    /// Invalid if the path is not shown.
    QModelIndex indexOf(const QString &path) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QModelIndex indexOfNode(int node, int column = 0) const;
    static QString wordsFor(const FileTree::Node &node, int column);

    FileTree m_tree;
};

} // namespace cairn

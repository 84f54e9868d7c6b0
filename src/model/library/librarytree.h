#pragma once

#include "engine/library/library.h"

#include <QAbstractItemModel>

namespace cairn {

/// Every file of one revision, as a tree. A plain value: share it as const.
struct LibraryTree
{
    struct Node
    {
        QString name; ///< A folder that holds only another folder shares its row: "a/b".
        QString path;
        bool isFolder = false;
        int parent = 0;
        int row = 0;
        QList<int> children; ///< Folders first.
    };

    qint64 revision = 0;
    int files = 0;
    QList<Node> nodes = {Node{.isFolder = true}}; ///< The first is the top, which has no row.
    QHash<QString, int> byPath;

    /// It takes as many calls as the library's limit on one listing makes necessary.
    static Result<std::shared_ptr<const LibraryTree>>
    read(const library::Library &library, qint64 revision, const Progress &progress);
};

class LibraryTreeModel final : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    const LibraryTree &tree() const { return *m_tree; }
    void setTree(std::shared_ptr<const LibraryTree> tree);
    const LibraryTree::Node &nodeAt(const QModelIndex &index) const;
    QModelIndex indexOf(const QString &path) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QModelIndex indexOfNode(int node) const;

    std::shared_ptr<const LibraryTree> m_tree = std::make_shared<LibraryTree>();
};

} // namespace cairn

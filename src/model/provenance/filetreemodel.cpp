#include "filetreemodel.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

namespace cairn {

void FileTreeModel::setTree(FileTree tree)
{
    if (!tree.hasShapeOf(m_tree)) {
        beginResetModel();
        m_tree = std::move(tree);
        endResetModel();
        return;
    }
    m_tree = std::move(tree);
    for (const FileTree::Node &node : std::as_const(m_tree.nodes)) {
        if (!node.children.isEmpty())
            emit dataChanged(indexOfNode(node.children.first()),
                             indexOfNode(node.children.last(), VerdictColumn));
    }
}

const FileTree::Node &FileTreeModel::nodeAt(const QModelIndex &index) const
{
    return m_tree.nodes.at(index.isValid() ? qsizetype(index.internalId()) : 0);
}

QModelIndex FileTreeModel::indexOf(const QString &path) const
{
    return indexOfNode(m_tree.shown.value(path));
}

QModelIndex FileTreeModel::indexOfNode(int node, int column) const
{
    return node > 0 ? createIndex(m_tree.nodes.at(node).row, column, quintptr(node))
                    : QModelIndex();
}

QModelIndex FileTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? indexOfNode(nodeAt(parent).children.at(row), column)
                                         : QModelIndex();
}

QModelIndex FileTreeModel::parent(const QModelIndex &child) const
{
    return indexOfNode(nodeAt(child).parent);
}

int FileTreeModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(nodeAt(parent).children.size());
}

QString FileTreeModel::wordsFor(const FileTree::Node &node, int column)
{
    if (column == NameColumn)
        return node.path;
    if (column == ShareColumn)
        return tr("Lines credited to agents: %L1 of %L2").arg(node.creditedLines).arg(node.lines);
    if (node.isFolder)
        return tr("Attested: %L1 of %L2. Failing: %L3.")
            .arg(node.attested)
            .arg(node.files)
            .arg(node.failing);
    if (node.vouchedFor > 0)
        return tr("Verified, and signed by a key that you trust");
    return node.verdict == FileVerdict::Verified ? tr("Verified, but not signed")
                                                 : describe(node.verdict);
}

QVariant FileTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const FileTree::Node &node = nodeAt(index);
    if (role == Qt::DisplayRole && index.column() == NameColumn) {
        const QString &folder = m_tree.nodes.at(node.parent).path;
        return singleLine(node.path.mid(folder.isEmpty() ? 0 : folder.size() + 1));
    }
    if (role == Qt::DisplayRole && index.column() == ShareColumn)
        return node.shareText();
    if (role == Qt::ToolTipRole)
        return formats::plainToolTip(wordsFor(node, index.column()));
    if (role == Qt::AccessibleTextRole)
        return wordsFor(node, index.column());
    return {};
}

QVariant FileTreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("File"), tr("By agents"), tr("Verdict")}.value(section);
}

} // namespace cairn

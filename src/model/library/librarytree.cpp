#include "librarytree.h"

#include "engine/base/text.h"
#include "engine/library/paths.h"
#include "model/common/formats.h"

namespace cairn {
namespace {

Result<QStringList> allLibraryPaths(const library::Library &library,
                                    const library::Reading &reading)
{
    QStringList paths;
    for (QStringList folders = {QString()}; !folders.isEmpty();) {
        CAIRN_TRY(reading.progress.check());
        const QString folder = folders.takeLast();
        CAIRN_ASSIGN(library::Listing listing, library.glob("**", folder, reading));
        if (!listing.stoppedBy.isEmpty()) {
            CAIRN_ASSIGN(listing, library.ls(folder, reading));
        }
        for (const library::Item &item : std::as_const(listing.items))
            (item.isDirectory ? folders : paths) += item.path;
    }
    return paths;
}

int addLibraryNode(LibraryTree &tree, const QString &path, bool isFolder)
{
    if (const auto known = tree.byPath.constFind(path); known != tree.byPath.cend())
        return *known;
    const qsizetype slash = path.lastIndexOf('/');
    const int parent = slash < 0 ? 0 : addLibraryNode(tree, path.first(slash), true);
    const int node = int(tree.nodes.size());
    tree.nodes += {path.sliced(slash + 1), path, isFolder, parent};
    tree.nodes[parent].children += node;
    tree.byPath.insert(path, node);
    return node;
}

void arrangeLibraryNodes(LibraryTree &tree)
{
    QList<LibraryTree::Node> &nodes = tree.nodes;
    // A parent comes before its children, so it takes in a whole chain of lone folders.
    for (int id = 1; id < nodes.size(); ++id) {
        while (nodes[id].children.size() == 1 && nodes[nodes[id].children.first()].isFolder) {
            const LibraryTree::Node only = std::exchange(nodes[nodes[id].children.first()], {});
            nodes[id].name += '/' + only.name;
            nodes[id].path = only.path;
            nodes[id].children = only.children;
            tree.byPath[only.path] = id;
        }
    }
    for (int id = 0; id < nodes.size(); ++id) {
        std::ranges::sort(nodes[id].children, [&nodes](int a, int b) {
            return nodes[a].isFolder != nodes[b].isFolder
                       ? nodes[a].isFolder
                       : nodes[a].name.compare(nodes[b].name, Qt::CaseInsensitive) < 0;
        });
        for (int row = 0; const int child : std::as_const(nodes[id].children)) {
            nodes[child].parent = id;
            nodes[child].row = row++;
        }
    }
}

} // namespace

Result<std::shared_ptr<const LibraryTree>>
LibraryTree::read(const library::Library &library, qint64 revision, const Progress &progress)
{
    constexpr int mostInOneListing = 5000;
    CAIRN_ASSIGN(const QStringList paths,
                 allLibraryPaths(library, {revision, mostInOneListing, progress}));
    auto tree = std::make_shared<LibraryTree>();
    tree->revision = revision;
    tree->files = int(paths.size());
    for (const QString &path : paths) {
        // A server's paths are untrusted, and their length bounds the tree's depth.
        CAIRN_TRY(library::checkPath(path));
        addLibraryNode(*tree, path, false);
    }
    arrangeLibraryNodes(*tree);
    return std::shared_ptr<const LibraryTree>(tree);
}

void LibraryTreeModel::setTree(std::shared_ptr<const LibraryTree> tree)
{
    beginResetModel();
    m_tree = std::move(tree);
    endResetModel();
}

const LibraryTree::Node &LibraryTreeModel::nodeAt(const QModelIndex &index) const
{
    return m_tree->nodes.at(index.isValid() ? qsizetype(index.internalId()) : 0);
}

QModelIndex LibraryTreeModel::indexOf(const QString &path) const
{
    return indexOfNode(m_tree->byPath.value(path));
}

QModelIndex LibraryTreeModel::indexOfNode(int node) const
{
    return node == 0 ? QModelIndex() : createIndex(m_tree->nodes.at(node).row, 0, quintptr(node));
}

QModelIndex LibraryTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return indexOfNode(column == 0 ? nodeAt(parent).children.value(row) : 0);
}

QModelIndex LibraryTreeModel::parent(const QModelIndex &child) const
{
    return indexOfNode(nodeAt(child).parent);
}

int LibraryTreeModel::rowCount(const QModelIndex &parent) const
{
    return int(nodeAt(parent).children.size());
}

QVariant LibraryTreeModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return singleLine(nodeAt(index).name);
    if (index.isValid() && role == Qt::ToolTipRole)
        return formats::plainToolTip(nodeAt(index).path);
    return {};
}

} // namespace cairn

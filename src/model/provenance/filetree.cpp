#include "filetree.h"

#include <QLocale>

namespace cairn {
namespace {

bool passesFilter(const FileStanding &file, FileFilter::Show show, const QStringList &words)
{
    using Show = FileFilter::Show;
    if ((show == Show::Attested && file.attested == 0)
        || (show == Show::Failing && file.failing == 0)
        || (show == Show::AgentWritten && file.creditedLines == 0))
        return false;
    return std::ranges::all_of(words, [&file](const QString &word) {
        return file.path.contains(word, Qt::CaseInsensitive);
    });
}

void addToFolder(FileStanding &folder, const FileStanding &file)
{
    if (file.attested > 0)
        folder.verdict = folder.attested == 0 ? file.verdict : qMax(folder.verdict, file.verdict);
    folder.files += file.files;
    folder.attested += file.attested;
    folder.failing += file.failing;
    folder.lackingPacks += file.lackingPacks;
    folder.vouchedFor += file.vouchedFor;
    folder.signedByStrangers += file.signedByStrangers;
    folder.lines += file.lines;
    folder.creditedLines += file.creditedLines;
}

/// The node of the folder that holds `path`, made along with those above it if need be.
int folderNodeOf(const QString &path, FileTree &tree, QHash<QString, int> &folders)
{
    const qsizetype last = path.lastIndexOf('/');
    if (const int known = folders.value(path.left(qMax(last, 0)), -1); known >= 0)
        return known;
    int parent = 0;
    for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
        int &node = folders[path.first(slash)];
        if (node == 0) {
            node = int(tree.nodes.size());
            tree.nodes += {{.path = path.first(slash), .files = 0}, true, parent};
        }
        parent = node;
    }
    return parent;
}

void sortChildren(FileTree &tree)
{
    FileTree::Node *nodes = tree.nodes.data();
    for (FileTree::Node &folder : tree.nodes) {
        std::ranges::stable_sort(folder.children, [nodes](int one, int other) {
            if (nodes[one].isFolder != nodes[other].isFolder)
                return nodes[one].isFolder;
            return nodes[one].path.compare(nodes[other].path, Qt::CaseInsensitive) < 0;
        });
        for (int row = 0; row < folder.children.size(); ++row)
            nodes[folder.children[row]].row = row;
    }
}

} // namespace

QString FileStanding::shareText() const
{
    if (creditedLines == 0)
        return {};
    const int percent = creditedLines == lines ? 100 : qBound(1, qRound(share() * 100), 99);
    return QLocale().toString(percent) + QLocale().percent();
}

FileTree FileTree::of(const QList<FileStanding> &files, const FileFilter &filter)
{
    const QStringList words = filter.words.split(' ', Qt::SkipEmptyParts);
    FileTree tree;
    QHash<QString, int> folders{{QString(), 0}};
    for (const FileStanding &file : files) {
        const int folder = folderNodeOf(file.path, tree, folders);
        for (int above = folder; above >= 0; above = tree.nodes[above].parent)
            addToFolder(tree.nodes[above], file);
        if (!passesFilter(file, filter.show, words))
            continue;
        tree.nodes += {file, false, folder};
        for (int node = int(tree.nodes.size()) - 1;
             node > 0 && !tree.shown.contains(tree.nodes[node].path);
             node = tree.nodes[node].parent) {
            tree.shown.insert(tree.nodes[node].path, node);
            tree.nodes[tree.nodes[node].parent].children += node;
        }
    }
    sortChildren(tree);
    return tree;
}

FileTree FileTree::highlightsOf(const QString &folder, int count) const
{
    const QString prefix = folder.isEmpty() ? folder : folder + '/';
    QList<const Node *> files;
    for (const Node &node : nodes) {
        if (!node.isFolder && (node.attested > 0 || node.creditedLines > 0)
            && node.path.startsWith(prefix))
            files += &node;
    }
    const qsizetype kept = qMin(files.size(), count);
    std::partial_sort(
        files.begin(), files.begin() + kept, files.end(), [](const Node *one, const Node *other) {
            return std::tie(other->failing, other->attested, other->creditedLines, one->path)
                   < std::tie(one->failing, one->attested, one->creditedLines, other->path);
        });
    FileTree list{{Node{static_cast<const FileStanding &>(nodes.at(shown.value(folder))), true}}};
    for (int row = 0; row < kept; ++row) {
        list.nodes += {static_cast<const FileStanding &>(*files[row]), false, 0, row};
        list.nodes.first().children += row + 1;
    }
    return list;
}

bool FileTree::hasShapeOf(const FileTree &other) const
{
    return std::ranges::equal(nodes, other.nodes, [](const Node &one, const Node &two) {
        return one.path == two.path && one.children == two.children;
    });
}

} // namespace cairn

#include "packfilemodel.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

#include <QLocale>

namespace cairn {

using handoff::Choice;

void PackFileModel::setPack(const handoff::ChatPack &pack)
{
    m_pack = pack;
    rebuild();
}

void PackFileModel::setScope(bool showsAll, const QString &filter)
{
    m_words = filter.split(' ', Qt::SkipEmptyParts);
    m_showsAll = showsAll || !m_words.isEmpty();
    rebuild();
}

int PackFileModel::nodeFor(const QString &path)
{
    if (path.isEmpty() || m_byPath.contains(path))
        return m_byPath.value(path);
    const qsizetype slash = path.lastIndexOf('/');
    const int above = nodeFor(path.left(std::max<qsizetype>(slash, 0)));
    const int at = int(m_nodes.size());
    m_nodes += {.path = path,
                .name = path.mid(slash + 1),
                .isFolder = !m_pack.projectFiles.contains(path),
                .choice = m_pack.choices.at(path),
                .covering = m_pack.choices.covering(path),
                .parent = above};
    m_nodes[above].children += at;
    m_byPath.insert(path, at);
    return at;
}

void PackFileModel::arrange(int at)
{
    Node &node = m_nodes[at];
    while (at > 0 && node.choice == Choice::None && node.children.size() == 1
           && m_nodes.at(node.children.first()).isFolder) {
        Node only = m_nodes.at(node.children.first());
        only.name = node.name + '/' + only.name;
        only.parent = node.parent;
        only.row = node.row;
        m_byPath.remove(node.path);
        m_byPath.insert(only.path, at);
        node = only;
    }
    std::ranges::sort(node.children, std::less(), [this](int child) {
        const Node &each = m_nodes.at(child);
        return std::tuple(each.rank, !each.isFolder, QStringView(each.name));
    });
    for (int row = 0; row < node.children.size(); ++row) {
        m_nodes[node.children[row]].parent = at;
        m_nodes[node.children[row]].row = row;
        arrange(node.children[row]);
    }
}

void PackFileModel::rebuild()
{
    const auto matches = [this](const QString &path) {
        return std::ranges::all_of(m_words, [&path](const QString &word) {
            return path.contains(word, Qt::CaseInsensitive);
        });
    };
    beginResetModel();
    m_nodes = {Node()};
    m_byPath.clear();
    m_largest = 1;
    for (qsizetype rank = 0; rank < m_pack.files.size(); ++rank) {
        const handoff::PackedFile &file = m_pack.files.at(rank);
        if (!matches(file.path))
            continue;
        const int at = nodeFor(file.path);
        Node &node = m_nodes[at];
        node.isFolder = false;
        node.packed = file;
        node.tokens = file.tokens;
        node.rank = rank;
        m_largest = std::max(m_largest, file.tokens);
    }
    const QStringList others = m_pack.choices.paths(Choice::Pinned)
                               + m_pack.choices.paths(Choice::Excluded)
                               + (m_showsAll ? m_pack.projectFiles.keys() : QStringList());
    for (const QString &path : others) {
        if (matches(path))
            nodeFor(path);
    }
    for (qsizetype at = m_nodes.size() - 1; at > 0; --at) {
        Node &node = m_nodes[at];
        Node &above = m_nodes[node.parent];
        node.wholeTokens += m_pack.projectFiles.value(node.path);
        above.tokens += node.tokens;
        above.wholeTokens += node.wholeTokens;
        above.rank = std::min(above.rank, node.rank);
    }
    arrange(0);
    endResetModel();
}

QModelIndex PackFileModel::indexOf(const QString &path) const
{
    const int at = m_byPath.value(path);
    return at > 0 ? createIndex(m_nodes.at(at).row, 0, quintptr(at)) : QModelIndex();
}

QModelIndex PackFileModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, quintptr(nodeAt(parent).children.at(row)))
               : QModelIndex();
}

QModelIndex PackFileModel::parent(const QModelIndex &child) const
{
    const int at = nodeAt(child).parent;
    return at > 0 ? createIndex(m_nodes.at(at).row, 0, quintptr(at)) : QModelIndex();
}

int PackFileModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(nodeAt(parent).children.size());
}

int PackFileModel::columnCount(const QModelIndex &) const
{
    return ColumnCount;
}

QString PackFileModel::whyOf(const Node &node) const
{
    if (node.packed)
        return node.packed->reason;
    if (node.covering == Choice::Excluded)
        return tr("Excluded");
    if (node.covering == Choice::Pinned)
        return node.isFolder ? tr("Pinned") : tr("Pinned, but there is no room");
    return {};
}

QString PackFileModel::toolTipOf(const Node &node, int column) const
{
    if (column == Pin)
        return node.choice == Choice::Pinned ? tr("Unpin") : tr("Pin: put it in every chat pack");
    if (column == Exclude)
        return node.choice == Choice::Excluded ? tr("Stop excluding")
                                               : tr("Exclude: put it in no chat pack");
    QStringList lines = {node.path, node.packed ? node.packed->extentText() : QString(),
                         whyOf(node),
                         node.isFolder ? QString()
                                       : tr("%L1 tokens in the chat pack; the file has %L2")
                                             .arg(node.tokens)
                                             .arg(node.wholeTokens)};
    lines.removeAll(QString());
    return lines.join('\n');
}

QVariant PackFileModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Node &node = nodeAt(index);
    if (role == Qt::ToolTipRole)
        return formats::plainToolTip(toolTipOf(node, index.column()));
    if (role == Qt::AccessibleTextRole)
        return visibleText(toolTipOf(node, index.column()));
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case Name:
        return singleLine(node.name);
    case Why:
        return singleLine(whyOf(node));
    case Tokens:
        if (node.tokens > 0)
            return QLocale().toString(node.tokens);
        return node.wholeTokens > 0 ? '(' + QLocale().toString(node.wholeTokens) + ')' : QString();
    default:
        return {};
    }
}

QVariant PackFileModel::headerData(int column, Qt::Orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && column == Tokens)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("File"), tr("Why"), tr("Tokens")}.value(column);
}

} // namespace cairn

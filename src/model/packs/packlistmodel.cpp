#include "packlistmodel.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

#include <set>

namespace cairn {
namespace {

/// The key of the top-level row that an entry goes under; empty if it is one itself.
QString familyOf(const PackEntry &entry, const QHash<QString, const PackEntry *> &currentRuns)
{
    if (!entry.isCurrent() && (entry.isDraft() || !entry.summary.superseded))
        return {};
    // Runs that name each other as parents must not hang us, nor vanish from the list.
    constexpr int deepestNesting = 64;
    const PackEntry *head = currentRuns.value(entry.summary.run, &entry);
    for (int depth = 0; depth < deepestNesting; ++depth) {
        const PackEntry *above = currentRuns.value(head->summary.parentRun);
        if (!above)
            return head == &entry ? QString() : head->key();
        head = above;
    }
    return {};
}

QString orNotRecorded(const QString &value)
{
    return value.isEmpty() ? Tr::tr("not recorded") : value;
}

QString cellText(const PackEntry &entry, int column)
{
    const PackSummary &summary = entry.summary;
    if (column == PackListModel::Title)
        return entry.title();
    if (entry.isDamaged())
        return {};
    switch (column) {
    case PackListModel::Agent:
        return orNotRecorded(singleLine(summary.agent));
    case PackListModel::Model:
        return orNotRecorded(singleLine(summary.model));
    case PackListModel::Time:
        return orNotRecorded(formats::relativeTime(summary.created.toDateTime()));
    case PackListModel::Steps:
        return QLocale().toString(summary.steps);
    case PackListModel::Files:
        return summary.run.isEmpty() ? orNotRecorded({}) : QLocale().toString(summary.filesWritten);
    default:
        return orNotRecorded(summary.usage ? formats::compactCount(summary.usage->total())
                                           : QString());
    }
}

} // namespace

void PackListModel::setEntries(const QList<PackEntry> &entries)
{
    QHash<QString, const PackEntry *> currentRuns;
    for (const PackEntry &entry : entries) {
        if (entry.isCurrent())
            currentRuns.insert(entry.summary.run, &entry);
    }
    Families families;
    for (const PackEntry &entry : entries)
        families[familyOf(entry, currentRuns)] << &entry;
    merge(m_root, families);
}

void PackListModel::merge(Node &parent, const Families &families)
{
    const QList<const PackEntry *> members = families.value(parent.key);
    if (members.isEmpty() && parent.children.empty())
        return;
    QHash<QString, const PackEntry *> unplaced;
    for (const PackEntry *entry : members)
        unplaced.insert(entry->key(), entry);

    for (int row = int(parent.children.size()) - 1; row >= 0; --row) {
        const int last = row;
        while (row >= 0 && !unplaced.contains(parent.children[row]->key))
            --row;
        if (row < last)
            removeChildren(parent, row + 1, last);
    }

    for (const auto &child : parent.children) {
        const PackEntry &entry = *unplaced.take(child->key);
        const PackSummary &old = child->entry.summary;
        const bool same = old.pack == entry.summary.pack && old.usage == entry.summary.usage
                          && old.created == entry.summary.created
                          && old.damage == entry.summary.damage && entry.live == child->entry.live;
        child->entry = entry;
        if (!same)
            emit dataChanged(indexOf(*child), indexOf(*child).siblingAtColumn(ColumnCount - 1));
    }

    if (!unplaced.isEmpty()) {
        int row = int(parent.children.size());
        beginInsertRows(indexOf(parent), row, row + int(unplaced.size()) - 1);
        for (const PackEntry *entry : members) {
            if (const QString key = entry->key(); unplaced.remove(key))
                parent.children.push_back(
                    std::make_unique<Node>(Node{key, *entry, &parent, row++}));
        }
        endInsertRows();
    }

    for (const auto &child : parent.children)
        merge(*child, families);
}

void PackListModel::removeChildren(Node &parent, int first, int last)
{
    beginRemoveRows(indexOf(parent), first, last);
    parent.children.erase(parent.children.begin() + first, parent.children.begin() + last + 1);
    for (int row = first; row < int(parent.children.size()); ++row)
        parent.children[row]->row = row;
    endRemoveRows();
}

const PackListModel::Node &PackListModel::nodeAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<const Node *>(index.internalPointer()) : m_root;
}

QModelIndex PackListModel::indexOf(const Node &node) const
{
    return node.parent ? createIndex(node.row, 0, &node) : QModelIndex();
}

const PackListModel::Node *
PackListModel::find(const std::function<bool(const Node &)> &wanted) const
{
    for (const auto &head : m_root.children) {
        if (wanted(*head))
            return head.get();
        for (const auto &child : head->children) {
            if (wanted(*child))
                return child.get();
        }
    }
    return &m_root;
}

const PackEntry &PackListModel::entryAt(const QModelIndex &index) const
{
    return nodeAt(index).entry;
}

QModelIndex PackListModel::indexOfKey(const QString &key) const
{
    return indexOf(*find([&](const Node &node) { return node.key == key; }));
}

QModelIndex PackListModel::indexOfPack(const ObjectId &pack) const
{
    return indexOf(*find([&](const Node &node) {
        return !pack.isNull() && node.entry.summary.pack == pack && !node.entry.isDraft();
    }));
}

QModelIndex PackListModel::indexOfLink(const Link &link) const
{
    if (link.view == packsview::draft)
        return indexOfKey(PackEntry{.draftPath = link.path}.key());
    return link.pack.isNull() ? indexOfRun(link.run) : indexOfPack(link.pack);
}

QList<PackEntry> PackListModel::forksOf(const ObjectId &pack) const
{
    QList<PackEntry> forks;
    for (const auto &head : m_root.children) {
        const PackSummary &summary = head->entry.summary;
        if (!pack.isNull() && (head->entry.isDraft() ? summary.pack : summary.parent) == pack)
            forks << head->entry;
    }
    return forks;
}

QStringList PackListModel::valuesOf(Column column) const
{
    QSet<QString> values;
    find([&](const Node &node) {
        values << (column == Agent ? node.entry.summary.agent : node.entry.summary.model);
        return false;
    });
    values.remove(QString());
    QStringList sorted = values.values();
    sorted.sort(Qt::CaseInsensitive);
    return sorted;
}

QList<QDate> PackListModel::days() const
{
    // A run with a wrong clock must not fill the menu with years.
    constexpr int longestRunDays = 60;
    std::set<QDate> days;
    find([&](const Node &node) {
        const QDate last = node.entry.day();
        if (node.entry.summary.superseded || !last.isValid())
            return false;
        const QDate first = std::max(node.entry.firstDay(), last.addDays(-longestRunDays));
        for (QDate day = first; day <= last; day = day.addDays(1))
            days.insert(day);
        return false;
    });
    return {days.rbegin(), days.rend()};
}

QModelIndex PackListModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, nodeAt(parent).children[row].get());
}

QModelIndex PackListModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOf(*nodeAt(child).parent) : QModelIndex();
}

int PackListModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(nodeAt(parent).children.size());
}

QVariant PackListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return cellText(entryAt(index), index.column());
    if (role == Qt::TextAlignmentRole && index.column() >= Steps)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::ToolTipRole && (role != Qt::AccessibleTextRole || index.column() != Title))
        return {};

    const PackEntry &entry = entryAt(index);
    QStringList lines{entry.title()};
    for (int column = Agent; column < ColumnCount && !entry.isDamaged(); ++column) {
        lines << tr("%1: %2").arg(headerData(column, Qt::Horizontal).toString(),
                                  cellText(entry, column));
    }
    lines << entry.explanations();
    return role == Qt::ToolTipRole ? formats::plainToolTip(lines.join('\n')) : lines.join(". ");
}

QVariant PackListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole && section >= Steps)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    const QStringList names{tr("Title"), tr("Agent"),         tr("Model"), tr("Time"),
                            tr("Steps"), tr("Files changed"), tr("Tokens")};
    return names.value(section);
}

} // namespace cairn

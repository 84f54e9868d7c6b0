#pragma once

#include "packentry.h"

#include <QAbstractItemModel>

namespace cairn {

/// A project's runs, with each run's sub-agents and older packs as its children.
class PackListModel final : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { Title, Agent, Model, Time, Steps, Files, Tokens, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// Changes only the rows that come or go, so views keep their selection and their place.
    void setEntries(const QList<PackEntry> &entries);

    const PackEntry &entryAt(const QModelIndex &index) const;
    QModelIndex indexOfKey(const QString &key) const;
    /// The row of a stored pack; never that of a draft.
    QModelIndex indexOfPack(const ObjectId &pack) const;
    QModelIndex indexOfRun(const QString &runId) const { return indexOfKey("run " + runId); }
    QModelIndex indexOfLink(const Link &link) const;
    /// The packs and drafts that were forked from a pack.
    QList<PackEntry> forksOf(const ObjectId &pack) const;
    /// The distinct values of Agent or Model, sorted.
    QStringList valuesOf(Column column) const;
    /// Those that have a run, newest first.
    QList<QDate> days() const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    struct Node
    {
        QString key;
        PackEntry entry;
        Node *parent = nullptr;
        int row = 0;
        std::vector<std::unique_ptr<Node>> children;
    };
    using Families = QHash<QString, QList<const PackEntry *>>;

    const Node &nodeAt(const QModelIndex &index) const;
    QModelIndex indexOf(const Node &node) const;
    void merge(Node &parent, const Families &families);
    void removeChildren(Node &parent, int first, int last);
    const Node *find(const std::function<bool(const Node &)> &wanted) const;

    Node m_root;
};

} // namespace cairn

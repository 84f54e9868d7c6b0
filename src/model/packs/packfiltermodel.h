#pragma once

#include "packlistmodel.h"

#include <QCollator>
#include <QSortFilterProxyModel>

namespace cairn {

/// The last few days, or one day. The default is any time.
struct FilteredTime
{
    int lastDays = 0;
    QDate day;

    bool includes(const PackEntry &entry) const;
    bool operator==(const FilteredTime &) const = default;
};

/// What the list is narrowed to. The default lets through everything but older packs.
struct ListFilter
{
    QString agent;
    QString model;
    FilteredTime time;
    bool withErrors = false;
    bool changedFiles = false;
    bool olderPacks = false;

    bool operator==(const ListFilter &) const = default;
};

/// The places that a search found, by pack.
using SearchHits = QHash<ObjectId, QList<Place>>;

/// Sorts and narrows a PackListModel. A run stays listed if one of its sub-agents matches.
class PackFilterModel final : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    explicit PackFilterModel(PackListModel *list, QObject *parent = nullptr);

    const ListFilter &filter() const { return m_filter; }
    void setFilter(const ListFilter &filter);
    /// Without hits, nothing is being searched for.
    void setHits(std::optional<SearchHits> hits);
    bool isSearching() const { return m_hits.has_value(); }

    const PackEntry &entryAt(const QModelIndex &index) const;
    QList<Place> hitsOf(const PackEntry &entry) const;
    /// The listed rows that have hits, from top to bottom.
    QModelIndexList rowsWithHits() const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    PackListModel *m_list;
    ListFilter m_filter;
    std::optional<SearchHits> m_hits;
    QCollator m_collator;
};

} // namespace cairn

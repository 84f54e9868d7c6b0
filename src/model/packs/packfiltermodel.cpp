#include "packfiltermodel.h"

namespace cairn {
namespace {

/// What is not recorded sorts below zero.
qint64 figureOf(const PackSummary &summary, int column)
{
    switch (column) {
    case PackListModel::Steps:
        return summary.steps;
    case PackListModel::Files:
        return summary.run.isEmpty() ? -1 : summary.filesWritten;
    case PackListModel::Tokens:
        return summary.usage ? summary.usage->total() : -1;
    default:
        return 0;
    }
}

const QString &wordsOf(const PackSummary &summary, int column)
{
    return column == PackListModel::Title   ? summary.title
           : column == PackListModel::Agent ? summary.agent
                                            : summary.model;
}

} // namespace

bool FilteredTime::includes(const PackEntry &entry) const
{
    constexpr qint64 secondsInDay = 24 * 60 * 60;
    if (day.isValid())
        return entry.firstDay() <= day && day <= entry.day();
    return lastDays == 0
           || entry.summary.created.unixSeconds()
                  >= QDateTime::currentSecsSinceEpoch() - lastDays * secondsInDay;
}

PackFilterModel::PackFilterModel(PackListModel *list, QObject *parent)
    : QSortFilterProxyModel(parent), m_list(list)
{
    m_collator.setCaseSensitivity(Qt::CaseInsensitive);
    setRecursiveFilteringEnabled(true);
    setSourceModel(list);
    sort(PackListModel::Time, Qt::DescendingOrder);
}

void PackFilterModel::setFilter(const ListFilter &filter)
{
    m_filter = filter;
    invalidateRowsFilter();
}

void PackFilterModel::setHits(std::optional<SearchHits> hits)
{
    m_hits = std::move(hits);
    invalidateRowsFilter();
}

const PackEntry &PackFilterModel::entryAt(const QModelIndex &index) const
{
    return m_list->entryAt(mapToSource(index));
}

QList<Place> PackFilterModel::hitsOf(const PackEntry &entry) const
{
    return m_hits && !entry.isDraft() ? m_hits->value(entry.summary.pack) : QList<Place>();
}

QModelIndexList PackFilterModel::rowsWithHits() const
{
    QModelIndexList rows;
    const auto consider = [&](const QModelIndex &row) {
        if (!hitsOf(entryAt(row)).isEmpty())
            rows << row;
    };
    for (int top = 0; top < rowCount(); ++top) {
        const QModelIndex head = index(top, 0);
        consider(head);
        for (int child = 0; child < rowCount(head); ++child)
            consider(index(child, 0, head));
    }
    return rows;
}

bool PackFilterModel::filterAcceptsRow(int row, const QModelIndex &parent) const
{
    const PackEntry &entry = m_list->entryAt(m_list->index(row, 0, parent));
    const PackSummary &summary = entry.summary;
    return m_filter.time.includes(entry)
           && (m_filter.olderPacks || entry.isDraft() || !summary.superseded)
           && (m_filter.agent.isEmpty() || summary.agent == m_filter.agent)
           && (m_filter.model.isEmpty() || summary.model == m_filter.model)
           && (!m_filter.withErrors || summary.failedCalls > 0 || entry.isDamaged())
           && (!m_filter.changedFiles || summary.filesWritten > 0)
           && (!m_hits || !hitsOf(entry).isEmpty());
}

bool PackFilterModel::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const PackEntry &first = m_list->entryAt(left);
    const PackEntry &second = m_list->entryAt(right);
    // Damage has no time or size to sort by, and must not sink out of sight.
    if (first.isDamaged() != second.isDamaged())
        return first.isDamaged() == (sortOrder() == Qt::AscendingOrder);

    const PackSummary &a = first.summary;
    const PackSummary &b = second.summary;
    const int column = left.column();
    const qint64 difference = column < PackListModel::Time
                                  ? m_collator.compare(wordsOf(a, column), wordsOf(b, column))
                                  : figureOf(a, column) - figureOf(b, column);
    return difference != 0 ? difference < 0 : a.created < b.created;
}

} // namespace cairn

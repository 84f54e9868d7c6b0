#include "comparisonmodel.h"

#include "model/common/formats.h"

namespace cairn {

void ComparisonModel::setCompared(SharedComparison compared)
{
    beginResetModel();
    m_compared = std::move(compared);
    listEntries();
    endResetModel();
}

void ComparisonModel::setFilter(const Filter &filter)
{
    beginResetModel();
    m_filter = filter;
    listEntries();
    endResetModel();
}

int ComparisonModel::rowNear(int entry) const
{
    return std::min(int(std::ranges::lower_bound(m_entries, entry) - m_entries.begin()),
                    rowCount() - 1);
}

int ComparisonModel::differenceBeside(int row, int direction) const
{
    for (row += direction; row >= 0 && row < m_entries.size(); row += direction) {
        if (!m_compared->drift(m_entries[row]).isEmpty())
            return row;
    }
    return -1;
}

int ComparisonModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size());
}

QVariant ComparisonModel::data(const QModelIndex &index, int role) const
{
    const bool wantsText =
        role == Qt::DisplayRole || role == Qt::AccessibleTextRole || role == Qt::ToolTipRole;
    if (!index.isValid() || !wantsText)
        return {};
    const int entry = entryAt(index.row());
    QStringList lines;
    for (const DriftKind kind : m_compared->drift(entry))
        lines += driftExplanation(kind);
    for (const Side side : {Side::A, Side::B}) {
        if (const std::optional<PlaceLine> line = m_compared->line(entry, side))
            lines += (side == Side::A ? "A: " : "B: ") + line->toText();
    }
    return role == Qt::ToolTipRole ? formats::plainToolTip(lines.join('\n')) : lines.join('\n');
}

void ComparisonModel::listEntries()
{
    const auto isWanted = [this](DriftKind kind) {
        return m_filter.kinds.isEmpty() || m_filter.kinds.contains(kind);
    };
    const bool takesAll = !m_filter.onlyDifferences && m_filter.kinds.isEmpty();
    m_entries.clear();
    for (int entry = 0; m_compared && entry < m_compared->size(); ++entry) {
        if (takesAll || std::ranges::any_of(m_compared->drift(entry), isWanted))
            m_entries += entry;
    }
}

} // namespace cairn

#include "exportlistmodel.h"

#include "model/common/formats.h"

#include <QLocale>

namespace cairn {

ExportListModel::ExportListModel(QList<ConversationSummary> conversations, QObject *parent)
    : QAbstractTableModel(parent), m_all(std::move(conversations))
{
    std::ranges::stable_sort(m_all, std::greater(), &ConversationSummary::updated);
    m_shown = m_all;
}

void ExportListModel::setSearch(const QString &words)
{
    const ConversationPick pick{.words = words.split(' ', Qt::SkipEmptyParts)};
    beginResetModel();
    m_shown = m_all;
    m_shown.removeIf(
        [&pick](const ConversationSummary &each) { return !pick.isEmpty() && !pick.takes(each); });
    endResetModel();
}

void ExportListModel::setShownTicked(bool ticked)
{
    if (!m_shown.isEmpty())
        setTicked(0, rowCount() - 1, ticked);
}

void ExportListModel::setTicked(int firstRow, int lastRow, bool ticked)
{
    for (int row = firstRow; row <= lastRow; ++row) {
        if (ticked)
            m_ticked.insert(m_shown.at(row).id);
        else
            m_ticked.remove(m_shown.at(row).id);
    }
    emit dataChanged(index(firstRow, Title), index(lastRow, Title), {Qt::CheckStateRole});
}

int ExportListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int ExportListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ExportListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ConversationSummary &conversation = m_shown.at(index.row());
    if (role == Qt::CheckStateRole && index.column() == Title)
        return m_ticked.contains(conversation.id) ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::ToolTipRole)
        return formats::plainToolTip(conversation.title + '\n' + conversation.id);
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Messages)
        return QLocale().toString(conversation.messages);
    if (index.column() == Updated)
        return formats::relativeTime(conversation.updated.toDateTime());
    return conversation.title.isEmpty() ? tr("Untitled conversation") : conversation.title;
}

bool ExportListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || index.column() != Title)
        return false;
    setTicked(index.row(), index.row(), value.toInt() == Qt::Checked);
    return true;
}

QVariant ExportListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return int((section == Title ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Conversation"), tr("Messages"), tr("Updated")}.value(section);
}

Qt::ItemFlags ExportListModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     index.column() == Title);
}

} // namespace cairn

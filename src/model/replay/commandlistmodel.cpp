#include "commandlistmodel.h"

#include "engine/base/text.h"

namespace cairn {
namespace {
constexpr qsizetype longestListedCommand = 2000;
}

void CommandListModel::setCommands(const QList<ShellCommand> &commands)
{
    beginResetModel();
    m_commands = commands;
    m_ticked.clear();
    endResetModel();
}

void CommandListModel::tickAll()
{
    for (const ShellCommand &command : std::as_const(m_commands)) {
        if (command.text.size() <= longestListedCommand)
            m_ticked += command.step;
    }
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::CheckStateRole});
}

int CommandListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_commands.size());
}

QVariant CommandListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ShellCommand &command = m_commands.at(index.row());
    if (role == Qt::CheckStateRole)
        return m_ticked.contains(command.step) ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::DisplayRole)
        return {};
    const QString shown = visibleText(command.text.left(longestListedCommand));
    return command.text.size() <= longestListedCommand
               ? shown
               : shown + '\n' + tr("… Select this command to read the rest.");
}

bool CommandListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    if (value.toInt() == Qt::Checked)
        m_ticked += m_commands.at(index.row()).step;
    else
        m_ticked -= m_commands.at(index.row()).step;
    emit dataChanged(index, index, {role});
    return true;
}

Qt::ItemFlags CommandListModel::flags(const QModelIndex &index) const
{
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable
                           : Qt::NoItemFlags;
}

} // namespace cairn

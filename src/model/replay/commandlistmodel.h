#pragma once

#include "engine/replay/shellcommands.h"

#include <QAbstractListModel>
#include <QSet>

namespace cairn {

/// A run's shell commands, for the user to tick those that may run. None is ticked at first.
class CommandListModel final : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setCommands(const QList<ShellCommand> &commands);
    ShellCommand commandAt(int row) const { return m_commands.value(row); }
    /// By step.
    const QSet<int> &ticked() const { return m_ticked; }
    /// Leaves out the commands that the list cannot show in full.
    void tickAll();

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    QList<ShellCommand> m_commands;
    QSet<int> m_ticked;
};

} // namespace cairn

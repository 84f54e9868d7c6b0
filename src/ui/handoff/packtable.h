#pragma once

#include <QTreeView>

namespace cairn {

/// A flat table whose rows each lead to a line of the chat pack, by their PackLineRole.
class PackTable : public QTreeView
{
    Q_OBJECT

public:
    PackTable(QAbstractItemModel &rows, const QString &name, QWidget *parent = nullptr);

    /// Paints the numbers of a column over faint bars of their SectionModel::ShareRole.
    void showBarsIn(int column);

signals:
    void lineWanted(int line);
};

} // namespace cairn

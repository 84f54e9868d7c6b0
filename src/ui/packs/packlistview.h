#pragma once

#include "model/packs/packfiltermodel.h"

#include <QTreeView>

namespace cairn {

/// The runs as cards of three lines or, given the room, as a table.
class PackListView final : public QTreeView
{
    Q_OBJECT

public:
    explicit PackListView(PackFilterModel *packs, QWidget *parent = nullptr);

    bool isTable() const { return !isHeaderHidden(); }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;
    void drawBranches(QPainter *painter, const QRect &rect,
                      const QModelIndex &index) const override;

private:
    void useTable(bool table);
};

} // namespace cairn

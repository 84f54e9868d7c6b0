#include "packtable.h"

#include "model/handoff/packmodels.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cairn {
namespace {

class TokenBarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QRect bar = option.rect - QMargins(0, spacing::tight, 0, spacing::tight);
        bar.setLeft(bar.right()
                    - int(bar.width() * index.data(SectionModel::ShareRole).toDouble()));
        painter->fillRect(bar, Theme(option.palette).emphasis(Tone::Accent));
        QStyledItemDelegate::paint(painter, option, index);
    }
};

} // namespace

PackTable::PackTable(QAbstractItemModel &rows, const QString &name, QWidget *parent)
    : QTreeView(parent)
{
    setAccessibleName(name);
    QTreeView::setModel(&rows);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &row) {
                if (row.isValid())
                    emit lineWanted(row.data(PackLineRole).toInt());
            });
}

void PackTable::showBarsIn(int column)
{
    setItemDelegateForColumn(column, new TokenBarDelegate(this));
    header()->resizeSection(column, fontMetrics().horizontalAdvance("000,000,000,000"));
}

} // namespace cairn

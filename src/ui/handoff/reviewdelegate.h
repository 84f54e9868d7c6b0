#pragma once

#include <QStyledItemDelegate>

class QListView;

namespace cairn {

/// Paints the rows of a ReviewModel at their full length, wrapped to the width of the list.
class ReviewDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    explicit ReviewDelegate(QListView &list);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

signals:
    /// The link in that row.
    void linkClicked(const QModelIndex &index);

protected:
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override;

private:
    QListView &m_list;
};

} // namespace cairn

#pragma once

#include <QStyledItemDelegate>

namespace cairn {

class PackFileModel;

/// Paints a file's extent as a shape, its tokens over a bar, and the two switches.
class PackFileDelegate final : public QStyledItemDelegate
{
public:
    PackFileDelegate(const PackFileModel &model, QObject *parent);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const PackFileModel &m_model;
};

} // namespace cairn

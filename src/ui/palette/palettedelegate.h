#pragma once

#include "model/palette/palettemodel.h"

#include <QStyledItemDelegate>

namespace cairn {

/// An entry on one line: icon, title, dimmed detail, and the shortcut at the far end.
class PaletteDelegate final : public QStyledItemDelegate
{
public:
    using IconOf = std::function<QIcon(const PaletteEntry &)>;

    PaletteDelegate(const PaletteModel &model, IconOf iconOf, QObject *parent);

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    const PaletteModel &m_model;
    IconOf m_iconOf;
};

} // namespace cairn

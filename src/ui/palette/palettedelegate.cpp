#include "palettedelegate.h"

#include "ui/widgets/linepainter.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace cairn {

PaletteDelegate::PaletteDelegate(const PaletteModel &model, IconOf iconOf, QObject *parent)
    : QStyledItemDelegate(parent), m_model(model), m_iconOf(std::move(iconOf))
{}

QSize PaletteDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {0, option.fontMetrics.height() + spacing::pane};
}

void PaletteDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const PaletteEntry &entry = m_model.entryAt(index.row());
    const Theme theme(option.palette);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        paintRounded(*painter, option.rect, theme.selection());
    else if (option.state.testFlag(QStyle::State_MouseOver))
        paintRounded(*painter, option.rect, theme.surface());

    const QRect area = option.rect - QMargins(spacing::normal, 0, spacing::normal, 0);
    m_iconOf(entry).paint(painter, {area.topLeft(), QSize(spacing::icon, area.height())});
    LinePainter line(*painter, area - QMargins(spacing::icon + spacing::normal, 0, 0, 0));
    line.text(entry.keys, option.font, Tone::Dim, LinePainter::Side::Right);
    line.text(entry.title, option.font, Tone::Plain);
    line.text(entry.detail, option.font, Tone::Dim);
    painter->restore();
}

} // namespace cairn

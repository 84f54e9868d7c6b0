#include "packfiledelegate.h"

#include "model/handoff/packfilemodel.h"
#include "ui/widgets/icons.h"

#include <QPainter>

namespace cairn {
namespace {

using Extent = handoff::PackedFile::Extent;

QIcon extentIcon(const PackFileModel::Node &node)
{
    if (node.isFolder)
        return themedIcon("folder2", Tone::Dim);
    if (!node.packed)
        return themedIcon("circle", Tone::Dim);
    switch (node.packed->extent) {
    case Extent::Whole:
        return themedIcon("circle-fill", Tone::Accent);
    case Extent::Part:
        return themedIcon("circle-half", Tone::Accent);
    case Extent::Outline:
        return themedIcon("list-ul", Tone::Success);
    case Extent::Known:
        break;
    }
    return themedIcon("check2", Tone::Dim);
}

QRect centredSquare(const QRect &rect, int side)
{
    return {rect.left() + (rect.width() - side) / 2, rect.top() + (rect.height() - side) / 2, side,
            side};
}

void paintSwitch(QPainter &painter, const QStyleOptionViewItem &option,
                 const PackFileModel::Node &node, handoff::Choice choice)
{
    const bool isPin = choice == handoff::Choice::Pinned;
    const QIcon icon =
        themedIcon(isPin ? "pin-angle" : "slash-circle", node.covering != choice ? Tone::Dim
                                                         : isPin                 ? Tone::Accent
                                                                                 : Tone::Error);
    if (node.choice == choice) {
        paintRounded(painter, centredSquare(option.rect, spacing::icon + spacing::tight),
                     Theme(option.palette).emphasis(isPin ? Tone::Accent : Tone::Error));
    } else if (!(option.state & (QStyle::State_MouseOver | QStyle::State_Selected))) {
        painter.setOpacity(0.4);
    }
    icon.paint(&painter, centredSquare(option.rect, spacing::icon - 2));
}

} // namespace

PackFileDelegate::PackFileDelegate(const PackFileModel &model, QObject *parent)
    : QStyledItemDelegate(parent), m_model(model)
{}

void PackFileDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                             const QModelIndex &index) const
{
    const Theme theme(option.palette);
    const PackFileModel::Node &node = m_model.nodeAt(index);
    QRect area = option.rect.adjusted(spacing::tight, 0, -spacing::tight, 0);
    const auto write = [&](Tone tone, Qt::AlignmentFlag side, Qt::TextElideMode mode) {
        painter->setPen(theme.color(tone));
        painter->drawText(
            area, int(Qt::AlignVCenter | side),
            painter->fontMetrics().elidedText(index.data().toString(), mode, area.width()));
    };
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, theme.selection());
    switch (index.column()) {
    case PackFileModel::Name:
        extentIcon(node).paint(painter,
                               centredSquare({area.topLeft(), QSize(spacing::icon, area.height())},
                                             spacing::pane + (node.isFolder ? 2 : 0)));
        area.setLeft(area.left() + spacing::icon + spacing::tight);
        write(node.tokens > 0 ? Tone::Plain : Tone::Dim, Qt::AlignLeft, Qt::ElideMiddle);
        break;
    case PackFileModel::Why:
        painter->setFont(smallFont());
        write(Tone::Dim, Qt::AlignLeft, Qt::ElideRight);
        break;
    case PackFileModel::Tokens:
        if (node.packed && node.tokens > 0) {
            QRect bar = option.rect - QMargins(0, spacing::tight, 0, spacing::tight);
            bar.setLeft(bar.right() - int((bar.width() - 1) * node.tokens / m_model.largest()));
            painter->fillRect(bar, theme.emphasis(node.packed->extent == Extent::Outline
                                                      ? Tone::Success
                                                      : Tone::Accent));
        }
        write(node.packed && node.tokens > 0 ? Tone::Plain : Tone::Dim, Qt::AlignRight,
              Qt::ElideNone);
        break;
    default:
        paintSwitch(*painter, option, node,
                    index.column() == PackFileModel::Pin ? handoff::Choice::Pinned
                                                         : handoff::Choice::Excluded);
    }
    painter->restore();
}

QSize PackFileDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {0, option.fontMetrics.height() + spacing::normal};
}

} // namespace cairn

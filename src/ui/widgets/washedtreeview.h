#pragma once

#include "theme.h"

#include <QTreeView>

namespace cairn {

/// For a tree whose delegate marks a selected row with Theme::selection(). The style fills the
/// row's indent, and must use the same wash.
class WashedTreeView : public QTreeView
{
public:
    using QTreeView::QTreeView;

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override
    {
        QStyleOptionViewItem washed = option;
        washed.palette.setColor(QPalette::Highlight, Theme().selection());
        QTreeView::drawRow(painter, washed, index);
    }
};

} // namespace cairn

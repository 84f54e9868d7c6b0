#include "momenttree.h"

#include "ui/widgets/linepainter.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace cairn {
namespace {

std::pair<QString, Tone> lookOf(FileMoment::Change change)
{
    switch (change) {
    case FileMoment::Change::Created:
        return {"file-earmark-plus", Tone::Added};
    case FileMoment::Change::Modified:
        return {"pencil", Tone::Accent};
    case FileMoment::Change::Deleted:
        return {"file-earmark-minus", Tone::Removed};
    default:
        return {"eye", Tone::Dim};
    }
}

} // namespace

MomentTree::MomentTree(QWidget *parent) : QTreeView(parent)
{
    setAccessibleName(tr("Files touched so far"));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(0);
    setModel(&m_model);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &QTreeView::expandAll);
}

void MomentTree::showMoment(const std::shared_ptr<const FileStates> &states, int step, int file)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_model.setMoment(states, step);
    setCurrentIndex(m_model.indexOfFile(file));
    scrollTo(currentIndex());
}

void MomentTree::currentChanged(const QModelIndex &now, const QModelIndex &previous)
{
    QTreeView::currentChanged(now, previous);
    if (const std::optional<FileMoment> moment = m_model.momentAt(now); moment && !m_isFilling)
        emit fileChosen(moment->file);
}

void MomentTree::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    scrollTo(currentIndex());
}

void MomentTree::drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const Theme theme(palette());
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    painter->save();
    if (index == currentIndex())
        paintRounded(*painter, row, theme.selection(),
                     hasFocus() ? theme.color(Tone::Accent) : theme.selection(), 0);
    LinePainter line(*painter,
                     row.adjusted(index.parent().isValid() ? spacing::section : spacing::normal, 0,
                                  -spacing::tight, 0));
    const std::optional<FileMoment> moment = m_model.momentAt(index);
    const auto [iconName, tone] =
        moment ? lookOf(moment->change) : std::pair(QString("folder2"), Tone::Dim);
    line.icon(iconName, tone);
    line.text(index.data().toString(),
              moment && moment->lastStep == m_model.step() ? headingFont() : font(),
              moment ? Tone::Plain : Tone::Dim, LinePainter::Side::Left, SearchQuery(),
              Qt::ElideMiddle);
    painter->restore();
}

} // namespace cairn

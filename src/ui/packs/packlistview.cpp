#include "packlistview.h"

#include "ui/widgets/linepainter.h"
#include "ui/widgets/spacing.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cairn {
namespace {

Tone markToneOf(const PackEntry &entry)
{
    if (entry.isDraft())
        return Tone::Warning;
    if (entry.isDamaged())
        return Tone::Error;
    return entry.live ? Tone::Success : entry.summary.superseded ? Tone::Dim : Tone::Special;
}

class PackDelegate final : public QStyledItemDelegate
{
public:
    PackDelegate(PackListView *view, PackFilterModel *packs)
        : QStyledItemDelegate(view), m_view(view), m_packs(packs)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        const int title = option.fontMetrics.height();
        return {0, m_view->isTable() ? title + spacing::pane
                                     : title + 2 * detailHeight() + spacing::wide};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QRect area =
            option.rect.adjusted(index.column() > 0 ? spacing::tight : 0, 0, -spacing::normal, 0);
        painter->save();
        if (index.column() > 0) {
            LinePainter(*painter, area)
                .text(index.data().toString(), option.font, Tone::Dim,
                      index.column() < PackListModel::Steps ? Side::Left : Side::Right);
        } else if (m_view->isTable()) {
            LinePainter line(*painter, area);
            paintCounts(line, index);
            paintTitle(line, index);
        } else {
            area.adjust(0, spacing::normal - 1, 0, 0);
            area.setHeight(option.fontMetrics.height() + 2);
            paintCard(*painter, area, index);
        }
        painter->restore();
    }

private:
    using Side = LinePainter::Side;

    static int detailHeight() { return QFontMetrics(smallFont()).height() + 2; }

    void paintTitle(LinePainter &line, const QModelIndex &index) const
    {
        const PackEntry &entry = m_packs->entryAt(index);
        line.badge(entry.mark(), markToneOf(entry), Side::Left);
        if (!index.parent().isValid() && !entry.summary.parentRun.isEmpty())
            line.badge(PackListView::tr("Sub-agent"), Tone::Dim, Side::Left);
        line.text(entry.title(), m_view->font(), Tone::Plain);
    }

    void paintCounts(LinePainter &line, const QModelIndex &index) const
    {
        const PackEntry &entry = m_packs->entryAt(index);
        if (const qsizetype hits = m_packs->hitsOf(entry).size(); hits > 0) {
            line.badge(PackListView::tr("%n match(es)", nullptr, int(hits)), Tone::Warning);
            return;
        }
        line.count("x-octagon", Tone::Dim, entry.summary.failedCalls);
        line.count("diagram-2", Tone::Dim, m_packs->rowCount(index));
        if (entry.summary.copiedCalls > 0)
            line.icon("signpost-split", Tone::Dim, Side::Right);
    }

    void paintCard(QPainter &painter, QRect row, const QModelIndex &index) const
    {
        const PackEntry &entry = m_packs->entryAt(index);
        LinePainter title(painter, row);
        paintTitle(title, index);

        row = {row.x(), row.bottom() + 1, row.width(), detailHeight()};
        LinePainter origin(painter, row);
        if (entry.isDamaged()) {
            origin.text(entry.explanations().first(), smallFont(), Tone::Error);
            return;
        }
        origin.text(index.siblingAtColumn(PackListModel::Time).data().toString(), smallFont(),
                    Tone::Dim, Side::Right);
        origin.text(entry.origin(), smallFont(), Tone::Dim);

        LinePainter size(painter, row.translated(0, row.height()));
        paintCounts(size, index);
        size.text(entry.extent(), smallFont(), Tone::Dim);
    }

    PackListView *m_view;
    PackFilterModel *m_packs;
};

} // namespace

PackListView::PackListView(PackFilterModel *packs, QWidget *parent) : QTreeView(parent)
{
    setAccessibleName(tr("Runs"));
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIndentation(spacing::icon + spacing::tight);
    setItemDelegate(new PackDelegate(this, packs));
    QTreeView::setModel(packs);
    header()->setSortIndicator(packs->sortColumn(), packs->sortOrder());
    setSortingEnabled(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(PackListModel::Title, QHeaderView::Stretch);
    const QList<int> characters{0, 16, 20, 15, 8, 8, 12};
    for (int column = PackListModel::Agent; column < PackListModel::ColumnCount; ++column) {
        setColumnWidth(column, std::max(header()->sectionSizeHint(column),
                                        characters[column] * fontMetrics().averageCharWidth()));
    }
    useTable(false);
}

void PackListView::useTable(bool table)
{
    setHeaderHidden(!table);
    for (int column = PackListModel::Agent; column < PackListModel::ColumnCount; ++column)
        setColumnHidden(column, !table);
    scheduleDelayedItemsLayout();
}

void PackListView::resizeEvent(QResizeEvent *event)
{
    if (const bool table = width() > 125 * fontMetrics().averageCharWidth(); table != isTable())
        useTable(table);
    QTreeView::resizeEvent(event);
}

void PackListView::drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                           const QModelIndex &index) const
{
    const Theme theme(palette());
    const QRect row(0, option.rect.y(), viewport()->width(), option.rect.height());
    if (selectionModel()->isSelected(index))
        painter->fillRect(row, theme.selection());
    if (hasFocus() && currentIndex().siblingAtColumn(0) == index)
        painter->fillRect(0, row.y(), 3, row.height(), theme.color(Tone::Accent));
    painter->fillRect(0, row.bottom(), row.width(), 1, theme.surface());

    // The style's own background would cover that of the row.
    QStyleOptionViewItem cell = option;
    for (int column = 0; column < (isTable() ? PackListModel::ColumnCount : 1); ++column) {
        cell.rect = visualRect(index.siblingAtColumn(column));
        itemDelegate()->paint(painter, cell, index.siblingAtColumn(column));
    }
    drawBranches(painter, {spacing::tight, row.y(), indentation(), row.height()}, index);
}

void PackListView::drawBranches(QPainter *painter, const QRect &rect,
                                const QModelIndex &index) const
{
    QRect line = rect;
    if (!isTable())
        line.setHeight(fontMetrics().height() + spacing::wide);
    if (index.parent().isValid()) {
        LinePainter(*painter, line.translated(indentation() - spacing::tight, 0))
            .icon("arrow-return-right", Tone::Dim);
    } else if (model()->rowCount(index) > 0) {
        LinePainter(*painter, line)
            .icon(isExpanded(index) ? "chevron-down" : "chevron-right", Tone::Dim);
    }
}

} // namespace cairn

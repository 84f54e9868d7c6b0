#include "placelist.h"

#include "ui/widgets/linepainter.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>

namespace cairn {

PlaceList::PlaceList(QWidget *parent) : QTableView(parent)
{
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + spacing::pane);
}

void PlaceList::goToRow(int row)
{
    const QModelIndex index = model()->index(row, 0);
    if (!index.isValid())
        return;
    if (!viewport()->rect().contains(visualRect(index).center()))
        scrollTo(index, PositionAtCenter);
    setCurrentIndex(index);
}

void paintPlaceLine(QPainter &painter, const QRect &rect, const PlaceLine &line, int digits)
{
    QRect number = rect - QMargins(spacing::normal, 0, spacing::normal, 0);
    const int width = digits * QFontMetrics(smallFont()).horizontalAdvance('0') + spacing::tight;
    LinePainter rest(painter, number - QMargins(width + spacing::tight, 0, 0, 0));
    number.setWidth(width);

    painter.save();
    if (line.number) {
        LinePainter(painter, number)
            .text(QString::number(*line.number), smallFont(), Tone::Dim, LinePainter::Side::Right);
    }
    rest.icon(line.icon, line.failed ? Tone::Error : Tone::Dim);
    rest.text(line.label, headingFont(), line.failed ? Tone::Error : Tone::Plain);
    rest.text(line.subject, QGuiApplication::font(), Tone::Dim);
    painter.restore();
}

} // namespace cairn

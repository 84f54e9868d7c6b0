#include "placelist.h"

#include "ui/widgets/icons.h"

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
    const Theme theme;
    QRect free = rect - QMargins(spacing::normal, 0, spacing::normal, 0);
    const auto take = [&free](int width) {
        const QRect taken(free.topLeft(), QSize(std::min(width, free.width()), free.height()));
        free.setLeft(taken.right() + spacing::normal);
        return taken;
    };
    const auto draw = [&](const QString &text, const QFont &font, Tone tone) {
        const QFontMetrics metrics(font);
        const QString fitted = metrics.elidedText(text, Qt::ElideRight, free.width());
        painter.setFont(font);
        painter.setPen(theme.color(tone));
        painter.drawText(take(metrics.horizontalAdvance(fitted) + 1), Qt::AlignVCenter, fitted);
    };

    painter.save();
    painter.setFont(smallFont());
    painter.setPen(theme.dimText());
    painter.drawText(take(digits * painter.fontMetrics().horizontalAdvance('0') + 1),
                     Qt::AlignVCenter | Qt::AlignRight,
                     line.number > 0 ? QString::number(line.number) : QString());
    themedIcon(line.icon, line.failed ? Tone::Error : Tone::Dim)
        .paint(&painter, take(spacing::icon - 2));
    draw(line.label, headingFont(), line.failed ? Tone::Error : Tone::Plain);
    draw(line.subject, QGuiApplication::font(), Tone::Dim);
    painter.restore();
}

} // namespace cairn

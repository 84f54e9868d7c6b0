#include "comparedelegate.h"

#include "placelist.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace cairn {

CompareDelegate::CompareDelegate(const ComparisonModel &model, QObject *parent)
    : QStyledItemDelegate(parent), m_model(model)
{
    const QFontMetrics metrics(smallFont());
    for (const DriftKind kind : allDriftKinds)
        m_middleWidth =
            std::max(m_middleWidth, metrics.horizontalAdvance(driftTitle(kind) + " +1"));
    m_middleWidth += spacing::normal;
}

void CompareDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const Theme theme(option.palette);
    const ComparedRuns &compared = *m_model.compared();
    const int entry = m_model.entryAt(index.row());
    const QList<DriftKind> drift = compared.drift(entry);
    const std::optional<PlaceLine> a = compared.line(entry, Side::A);
    const std::optional<PlaceLine> b = compared.line(entry, Side::B);
    const Tone tone = drift.isEmpty() ? Tone::Dim
                      : !a            ? Tone::Added
                      : !b            ? Tone::Removed
                                      : Tone::Warning;
    const bool selected = option.state.testFlag(QStyle::State_Selected);

    const QRect &row = option.rect;
    const QRect left(row.topLeft(), QSize((row.width() - m_middleWidth) / 2, row.height()));
    const QRect middle(left.right() + 1, row.top(), m_middleWidth, row.height());
    const QRect right(middle.topRight() + QPoint(1, 0), row.bottomRight());
    const int digits = int(QString::number(compared.size()).size());

    painter->save();
    if (selected)
        painter->fillRect(row, theme.selection());
    for (const auto &[line, area] : {std::pair(a, left), std::pair(b, right)}) {
        if (!selected && !drift.isEmpty())
            painter->fillRect(area, line ? theme.background(tone)
                                         : option.palette.alternateBase().color());
        if (line)
            paintPlaceLine(*painter, area, *line, digits);
    }
    for (const int x : {middle.left(), middle.right()})
        painter->fillRect(x, row.top(), 1, row.height(), theme.divider());
    painter->setFont(smallFont());
    painter->setPen(theme.color(tone));
    painter->drawText(
        middle, Qt::AlignCenter,
        drift.isEmpty() ? "=" : driftTitle(drift.first()) + (drift.size() > 1 ? " +1" : ""));
    if (option.state.testFlag(QStyle::State_HasFocus))
        paintRounded(*painter, row, Qt::transparent, theme.color(Tone::Accent), 0);
    painter->restore();
}

} // namespace cairn

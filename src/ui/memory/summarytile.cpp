#include "summarytile.h"

#include "engine/base/text.h"
#include "ui/widgets/icons.h"

#include <QPainter>

namespace cairn {
namespace {
constexpr qreal figureScale = 1.35;
}

SummaryTile::SummaryTile(const QString &label, QWidget *parent) : QAbstractButton(parent)
{
    setText(label);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void SummaryTile::setFigure(const Figure &figure)
{
    m_figure = figure;
    setAccessibleDescription(singleLine(figure.value + ' ' + figure.note));
    update();
}

QSize SummaryTile::sizeHint() const
{
    return {0, 2 * fontMetrics().height() + QFontMetrics(headingFont(figureScale)).height()
                   + 2 * spacing::pane + spacing::tight};
}

void SummaryTile::paintEvent(QPaintEvent *)
{
    const Theme theme(palette());
    QPainter painter(this);
    paintRounded(painter, rect(), theme.surface(),
                 hasFocus() || underMouse() ? theme.color(Tone::Accent) : theme.surface());
    QRect rest = rect() - (QMargins() + spacing::pane);
    themedIcon(m_figure.iconName, m_figure.tone)
        .paint(&painter,
               QRect(rest.right() - spacing::icon, rest.top(), spacing::icon, spacing::icon));
    const auto write = [&](const QString &words, const QFont &font, Tone tone) {
        painter.setFont(font);
        painter.setPen(theme.color(tone));
        painter.drawText(
            rest, Qt::TextSingleLine,
            painter.fontMetrics().elidedText(singleLine(words), Qt::ElideRight, rest.width()));
        rest.setTop(rest.top() + painter.fontMetrics().height() + spacing::tight / 2);
    };
    write(text(), font(), Tone::Dim);
    write(m_figure.value, headingFont(figureScale), Tone::Plain);
    if (!m_figure.share) {
        write(m_figure.note, smallFont(), Tone::Dim);
        return;
    }
    QRect bar(rest.left(), rest.center().y() - 2, rest.width(), 6);
    paintRounded(painter, bar, theme.divider(), Qt::transparent, 3);
    bar.setWidth(qRound(bar.width() * *m_figure.share));
    if (!bar.isEmpty())
        paintRounded(painter, bar, theme.color(Tone::Success), Qt::transparent, 3);
}

} // namespace cairn

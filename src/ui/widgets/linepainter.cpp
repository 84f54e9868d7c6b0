#include "linepainter.h"

#include "icons.h"
#include "spacing.h"

#include <QPainter>

namespace cairn {

QRect LinePainter::take(int width, Side side)
{
    constexpr int gap = (spacing::tight + spacing::normal) / 2;
    QRect taken = m_free;
    taken.setWidth(std::clamp(width, 0, std::max(0, m_free.width())));
    if (side == Side::Left) {
        m_free.setLeft(taken.right() + 1 + gap);
    } else {
        taken.moveRight(m_free.right());
        m_free.setRight(taken.left() - 1 - gap);
    }
    return taken;
}

void LinePainter::icon(const QString &name, Tone tone, Side side)
{
    constexpr int size = spacing::icon - 2;
    const QRect room = take(spacing::icon, side);
    if (room.width() == spacing::icon)
        themedIcon(name, tone).paint(&m_painter, room.x() + 1, room.y(), size, room.height());
}

void LinePainter::text(const QString &text, const QFont &font, Tone tone, Side side,
                       const SearchQuery &query, Qt::TextElideMode mode)
{
    if (text.isEmpty())
        return;
    const Theme theme;
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(text, mode, m_free.width());
    const QRect room = take(metrics.horizontalAdvance(shown) + 1, side);
    const QList<SearchQuery::Span> matches = query.spansIn(shown);
    for (const SearchQuery::Span &span : matches) {
        m_painter.fillRect(room.x() + metrics.horizontalAdvance(shown, int(span.start)),
                           room.y() + (room.height() - metrics.height()) / 2,
                           metrics.horizontalAdvance(shown.mid(span.start, span.length)),
                           metrics.height(), theme.emphasis(Tone::Warning));
    }
    m_painter.setFont(font);
    m_painter.setPen(theme.color(matches.isEmpty() ? tone : Tone::Plain));
    m_painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, shown);
}

void LinePainter::badge(const QString &text, Tone tone, Side side)
{
    if (text.isEmpty())
        return;
    const Theme theme;
    const QFontMetrics metrics(smallFont());
    const QRect room = take(metrics.horizontalAdvance(text) + spacing::pane, side);
    const int height = metrics.height() + 2;
    const QRect pill(room.x(), room.y() + (room.height() - height) / 2, room.width(), height);
    paintRounded(m_painter, pill, theme.background(tone), theme.emphasis(tone));
    m_painter.setFont(smallFont());
    m_painter.setPen(theme.color(tone));
    m_painter.drawText(pill, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void LinePainter::count(const QString &iconName, Tone tone, int value)
{
    if (value == 0)
        return;
    text(QLocale().toString(value), smallFont(), Tone::Dim, Side::Right);
    m_free.adjust(0, 0, spacing::tight, 0);
    icon(iconName, tone, Side::Right);
}

} // namespace cairn

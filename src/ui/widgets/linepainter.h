#pragma once

#include "theme.h"

#include "engine/runs/searchquery.h"

#include <QRect>

class QPainter;

namespace cairn {

/// Paints the parts of one line from its two ends inwards. Each call uses up the room it takes,
/// and a gap after it.
class LinePainter
{
public:
    enum class Side { Left, Right };

    LinePainter(QPainter &painter, const QRect &line) : m_painter(painter), m_free(line) {}

    void icon(const QString &name, Tone tone, Side side = Side::Left);
    /// Elided if it does not fit. Words of `query` are marked.
    void text(const QString &text, const QFont &font, Tone tone, Side side = Side::Left,
              const SearchQuery &query = SearchQuery(), Qt::TextElideMode mode = Qt::ElideRight);
    /// A word on a rounded wash of its tone.
    void badge(const QString &text, Tone tone, Side side = Side::Right);
    /// An icon and a number, at the right end; nothing for 0.
    void count(const QString &iconName, Tone tone, int value);

private:
    QRect take(int width, Side side);

    QPainter &m_painter;
    QRect m_free;
};

} // namespace cairn

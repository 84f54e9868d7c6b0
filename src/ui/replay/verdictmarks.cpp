#include "verdictmarks.h"

#include <QPainter>

namespace cairn {

Tone toneOf(MarkKind kind)
{
    return std::array{Tone::Dim,     Tone::Accent,  Tone::Success,
                      Tone::Special, Tone::Warning, Tone::Error}
        .at(size_t(kind));
}

QPixmap markPixmap(MarkKind kind, qreal pixelRatio)
{
    QPixmap pixmap(QSize(markSide, markSide) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    const QColor color = Theme().color(toneOf(kind));
    const QColor base = QGuiApplication::palette().base().color();
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(markSide / 2.0, markSide / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    switch (kind) {
    case MarkKind::Recorded:
        painter.setPen(QPen(color, 1.2));
        painter.setBrush(base);
        painter.drawEllipse(QPointF(), 3, 3);
        break;
    case MarkKind::Prompt:
        painter.drawPolygon(QPolygonF{{0, -6}, {5, 0}, {0, 6}, {-5, 0}});
        break;
    case MarkKind::Matched:
        painter.drawEllipse(QPointF(), 4, 4);
        break;
    case MarkKind::Gap: // brackets, which leave room for the step's own mark
        painter.setPen(QPen(color, 1.5));
        painter.drawPolyline(QPolygonF{{-3, -6}, {-6, -6}, {-6, 6}, {-3, 6}});
        painter.drawPolyline(QPolygonF{{3, -6}, {6, -6}, {6, 6}, {3, 6}});
        break;
    case MarkKind::Diverged:
        painter.drawPolygon(QPolygonF{{0, -6}, {6, 5}, {-6, 5}});
        break;
    case MarkKind::Failed:
        painter.drawRoundedRect(QRectF(-6, -6, 12, 12), 2, 2);
        painter.setPen(QPen(base, 1.6));
        painter.drawLines(QList<QLineF>{{-3, -3, 3, 3}, {-3, 3, 3, -3}});
        break;
    }
    return pixmap;
}

} // namespace cairn

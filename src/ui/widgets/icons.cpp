#include "icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace cairn {
namespace {

/// Draws an SVG at the size asked for; given a tone, in that one colour.
class SvgIconEngine final : public QIconEngine
{
public:
    SvgIconEngine(QString path, std::optional<Tone> tone) : m_path(std::move(path)), m_tone(tone) {}

    QIconEngine *clone() const override { return new SvgIconEngine(m_path, m_tone); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(
            square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const int side = std::min(size.width(), size.height());
        const QColor tint = tintFor(mode);
        const QString key = QString("%1:%2:%3").arg(m_path).arg(side).arg(tint.rgba());
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            picture = render(side, tint);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override
    {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

private:
    QColor tintFor(QIcon::Mode mode) const
    {
        if (!m_tone)
            return {};
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return Theme(palette).color(*m_tone);
    }

    QPixmap render(int side, const QColor &tint) const
    {
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(m_path).render(&painter);
        if (tint.isValid()) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), tint);
        }
        painter.end();
        return picture;
    }

    QString m_path;
    std::optional<Tone> m_tone;
};

} // namespace

QIcon themedIcon(const QString &name, Tone tone)
{
    return QIcon(new SvgIconEngine(":/bootstrap/icons/" + name + ".svg", tone));
}

QIcon applicationIcon()
{
    return QIcon(new SvgIconEngine(":/cairn.svg", std::nullopt));
}

} // namespace cairn

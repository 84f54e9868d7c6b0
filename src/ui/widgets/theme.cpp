#include "theme.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QPainter>

namespace cairn {

bool Theme::isDark() const
{
    return m_palette.color(QPalette::Window).lightness()
           < m_palette.color(QPalette::Active, QPalette::WindowText).lightness();
}

QColor Theme::color(Tone tone) const
{
    const auto pick = [this](QRgb light, QRgb dark) { return QColor(isDark() ? dark : light); };
    const QColor text = m_palette.color(QPalette::Active, QPalette::Text);
    switch (tone) {
    case Tone::Plain:
        break;
    case Tone::Dim:
        return blend(text, m_palette.color(QPalette::Base), 0.71F);
    case Tone::Accent:
        return m_palette.color(QPalette::Link);
    case Tone::Success:
    case Tone::Added:
        return pick(0x146c34, 0x6fd08c);
    case Tone::Warning:
        return pick(0x855400, 0xe8bb5c);
    case Tone::Error:
    case Tone::Removed:
        return pick(0xb5222c, 0xff9490);
    case Tone::Special:
        return pick(0x7238c2, 0xc9a7ff);
    }
    return text;
}

namespace {

/// Text colours are too muddy to make a wash of.
QColor vividHue(const QColor &color, Tone tone)
{
    if (tone == Tone::Plain || tone == Tone::Dim)
        return color;
    return QColor::fromHslF(color.hslHueF(), tone == Tone::Warning ? 0.85F : 0.66F, 0.48F);
}

} // namespace

QColor Theme::background(Tone tone) const
{
    if (tone == Tone::Plain || tone == Tone::Dim)
        return surface();
    return blend(vividHue(color(tone), tone), m_palette.color(QPalette::Base), 0.11F);
}

QColor Theme::emphasis(Tone tone) const
{
    return blend(vividHue(color(tone), tone), m_palette.color(QPalette::Base), 0.28F);
}

QColor Theme::syntax(TokenKind kind) const
{
    switch (kind) {
    case TokenKind::Plain:
        break;
    case TokenKind::Keyword:
        return color(Tone::Special);
    case TokenKind::Function:
        return color(Tone::Accent);
    case TokenKind::Type:
        return isDark() ? 0x62cfd6 : 0x08686f;
    case TokenKind::String:
        return color(Tone::Success);
    case TokenKind::Constant:
        return isDark() ? 0xf5a97a : 0x9e4407;
    case TokenKind::Variable:
        return color(Tone::Warning);
    case TokenKind::Comment:
        return dimText();
    }
    return color(Tone::Plain);
}

QColor Theme::divider() const
{
    return blend(color(Tone::Plain), m_palette.color(QPalette::Base), 0.14F);
}

QColor Theme::surface() const
{
    return blend(color(Tone::Plain), m_palette.color(QPalette::Base), 0.05F);
}

QColor Theme::selection() const
{
    return blend(m_palette.color(QPalette::Active, QPalette::Highlight),
                 m_palette.color(QPalette::Base), isDark() ? 0.28F : 0.14F);
}

QColor blend(const QColor &color, const QColor &background, float amount)
{
    const auto mix = [amount](float over, float under) { return under + (over - under) * amount; };
    return QColor::fromRgbF(mix(color.redF(), background.redF()),
                            mix(color.greenF(), background.greenF()),
                            mix(color.blueF(), background.blueF()));
}

void paintRounded(QPainter &painter, const QRect &rect, const QColor &fill, const QColor &outline,
                  qreal radius)
{
    const qreal inset = outline.alpha() > 0 ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect) - (QMarginsF() + inset), radius, radius);
    painter.restore();
}

namespace {

QFont scaledSystemFont(qreal scale)
{
    QFont font = QGuiApplication::font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    return font;
}

} // namespace

QFont monospaceFont()
{
    QFont font = QGuiApplication::font();
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "monospace"});
    font.setStyleHint(QFont::Monospace);
    return font;
}

QFont headingFont(qreal scale)
{
    QFont font = scaledSystemFont(scale);
    font.setWeight(QFont::DemiBold);
    return font;
}

QFont smallFont()
{
    return scaledSystemFont(0.9);
}

} // namespace cairn

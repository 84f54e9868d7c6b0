#pragma once

#include "spacing.h"

#include "model/common/syntax.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace cairn {

/// What a colour means. Always give it a shape or a word too.
enum class Tone { Plain, Dim, Accent, Success, Warning, Error, Added, Removed, Special };

/// Every colour that a widget needs beyond its palette. It is cheap: make one when painting, and
/// rebuild whatever stores its colours on QEvent::PaletteChange.
class Theme
{
public:
    explicit Theme(const QPalette &palette = QGuiApplication::palette()) : m_palette(palette) {}

    bool isDark() const;
    /// For text and icons: 4.5:1 against Base, Window, surface(), selection() and background().
    QColor color(Tone tone) const;
    /// A wash of the tone over Base.
    QColor background(Tone tone) const;
    /// A stronger wash, for the words that matter in a line. Only plain text is legible on it.
    QColor emphasis(Tone tone) const;
    QColor syntax(TokenKind kind) const;

    QColor dimText() const { return color(Tone::Dim); }
    QColor divider() const;
    /// Slightly off Base: behind code, and under the pointer.
    QColor surface() const;
    /// Behind a selected row whose text keeps its own colours.
    QColor selection() const;

private:
    QPalette m_palette;
};

/// `amount` of `color`, from 0 to 1, over `background`.
QColor blend(const QColor &color, const QColor &background, float amount);

/// A rounded rectangle with a sharp outline of one pixel.
void paintRounded(QPainter &painter, const QRect &rect, const QColor &fill,
                  const QColor &outline = Qt::transparent, qreal radius = spacing::radius);

QFont monospaceFont();
/// The system font in its second weight.
QFont headingFont(qreal scale = 1.0);
QFont smallFont();

} // namespace cairn

#include "appearance.h"

#include "flatstyle.h"
#include "theme.h"

#include <QApplication>
#include <QToolTip>

namespace cairn {
namespace {

struct PaletteSeed
{
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor highlight;
    QColor link;
};

QPalette paletteFrom(const PaletteSeed &seed)
{
    QPalette palette(seed.button, seed.window);
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor &color) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, color);
    };
    const auto faded = [&](float amount) { return blend(seed.text, seed.base, amount); };
    set({QPalette::Window}, seed.window);
    set({QPalette::Base}, seed.base);
    set({QPalette::AlternateBase}, faded(0.025F));
    set({QPalette::Button, QPalette::ToolTipBase, QPalette::Light}, seed.button);
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText},
        seed.text);
    set({QPalette::Highlight}, seed.highlight);
    set({QPalette::HighlightedText, QPalette::BrightText}, Qt::white);
    set({QPalette::Link, QPalette::LinkVisited}, seed.link);
    set({QPalette::Midlight}, faded(0.14F));
    set({QPalette::Mid}, faded(0.24F));
    set({QPalette::Dark}, faded(0.4F));
    set({QPalette::Shadow}, Qt::black);
    set({QPalette::PlaceholderText}, Theme(palette).dimText());
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faded(0.4F));
    palette.setColor(QPalette::Disabled, QPalette::Highlight, faded(0.4F));
    return palette;
}

} // namespace

QPalette lightPalette()
{
    return paletteFrom({0xf4f5f7, 0xffffff, 0xffffff, 0x1b2028, 0x2468cc, 0x1859b8});
}

QPalette darkPalette()
{
    return paletteFrom({0x252931, 0x1b1e24, 0x30353f, 0xe2e6ec, 0x2f6fd0, 0x82b6ff});
}

void useAppearance(Appearance appearance)
{
    if (!dynamic_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    if (appearance == Appearance::System) {
        QApplication::setPalette(QPalette()); // uncovers the desktop's own
        appearance = Theme().isDark() ? Appearance::Dark : Appearance::Light;
    }
    const QPalette palette = appearance == Appearance::Dark ? darkPalette() : lightPalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace cairn

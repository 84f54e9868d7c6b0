#pragma once

#include <QPalette>

namespace cairn {

enum class Appearance { System, Light, Dark };

/// Gives the application its style and palette. System picks the one that the desktop prefers.
void useAppearance(Appearance appearance);

QPalette lightPalette();
QPalette darkPalette();

} // namespace cairn

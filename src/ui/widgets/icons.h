#pragma once

#include "theme.h"

#include <QIcon>

namespace cairn {

/// One of the icons in resources/icons.txt. It takes its colour from the application's palette
/// each time it is painted, so it can be kept across a change of theme.
QIcon themedIcon(const QString &name, Tone tone = Tone::Plain);

QIcon applicationIcon();

} // namespace cairn

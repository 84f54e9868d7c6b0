#pragma once

#include "model/replay/timeline.h"
#include "ui/widgets/theme.h"

#include <QPixmap>

namespace cairn {

/// The side of a mark's square.
constexpr int markSide = 14;

Tone toneOf(MarkKind kind);
/// Each kind has a shape of its own, in the colours of the current theme.
QPixmap markPixmap(MarkKind kind, qreal pixelRatio);

} // namespace cairn

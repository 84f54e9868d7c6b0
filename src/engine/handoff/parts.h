#pragma once

#include "section.h"

namespace cairn::handoff {

/// The sections' text as numbered parts of at most `partTokens` each, headings included. Parts end
/// between sections where they can, else between lines, and a code block that is split is closed
/// and opened again. Text that fits in one part gives none.
QStringList splitIntoParts(const QList<Section> &sections, qint64 partTokens);

} // namespace cairn::handoff

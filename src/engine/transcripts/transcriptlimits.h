#pragma once

#include "engine/base/limits.h"

namespace cairn::limits {

/// A transcript that is not JSON Lines, and one conversation of an export, are held whole.
constexpr qint64 transcriptDocumentBytes = 128 * MiB;
/// Spans come in any order, so those of a file are held until its end.
constexpr qint64 heldSpanBytes = 512 * MiB;

} // namespace cairn::limits

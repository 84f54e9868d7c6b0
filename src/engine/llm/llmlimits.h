#pragma once

#include "engine/base/limits.h"

namespace cairn::limits {

constexpr qint64 modelReplyBytes = 64 * MiB; ///< On the wire, where each token has an envelope.
constexpr qint64 modelKeyBytes = 4 * KiB;

} // namespace cairn::limits

#pragma once

#include "engine/base/limits.h"

namespace cairn::limits {

constexpr qint64 pastedTranscriptBytes = 256 * MiB;
constexpr int extractionRequests = 200;

} // namespace cairn::limits

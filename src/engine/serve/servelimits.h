#pragma once

#include "engine/base/limits.h"

#include <chrono>

namespace cairn::limits {

constexpr int httpConnections = 200;
constexpr qint64 httpHeadBytes = 32 * KiB;
constexpr std::chrono::seconds httpHeadTime{10}; ///< With the TLS handshake.
constexpr std::chrono::seconds httpIdleTime{120};
/// A body, in either direction, has this long, and a second more for each `httpBytesPerSecond`.
constexpr std::chrono::seconds httpBodyTime{30};
constexpr qint64 httpBytesPerSecond = 32 * KiB;

constexpr qint64 mcpMessageBytes = 4 * MiB;
constexpr qint64 mcpReplyBytes = 32 * MiB;
constexpr int mcpBatchMessages = 100;
constexpr int mcpWaitingRequests = 256; ///< On standard input.

constexpr qint64 clientSettingsBytes = 256 * MiB; ///< Claude Code keeps its history in that file.

} // namespace cairn::limits

#pragma once

#include "log/disk.h"

namespace cairn::limits {

constexpr int waitingProposals = 200;
constexpr int waitingAnchors = 1'000;
constexpr qint64 anchorBytes = 16 * KiB; ///< pactx cuts a longer one.

} // namespace cairn::limits

namespace cairn::memory {

inline const QString sessionsFolder = QStringLiteral(".pactx/sessions");

/// Writes a file below sessionsFolder, which belongs to one machine and so is hidden from git.
Result<void> writeSessionFile(const Folder &folder, const QString &path, const QByteArray &bytes);

} // namespace cairn::memory

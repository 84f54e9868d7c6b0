#pragma once

#include "engine/base/limits.h"

namespace cairn::limits {

constexpr qint64 libraryFileBytes = 5'000'000; ///< The same as ctxfs.
constexpr qint64 libraryPathBytes = 1024;
constexpr qint64 libraryPatternBytes = 4096;
constexpr qint64 libraryLabelBytes = 4096; ///< Any other text of a submission.
constexpr qint64 libraryReplyBytes = 32 * MiB;
constexpr qint64 grepMatchBytes = 1'000'000;

constexpr qint64 submissionBytes = 64 * MiB;
constexpr int submissionOperations = 5000;
constexpr int submissionParts = 100;
constexpr int provenanceWarnings = 100;
constexpr int allowedSecrets = 1000; ///< In one file.
constexpr int keyPrefixes = 100;

/// The files and folders that the scan of one tracked folder may meet.
constexpr int trackedEntries = 250'000;
constexpr qint64 ignoreFileBytes = 256 * KiB;

} // namespace cairn::limits

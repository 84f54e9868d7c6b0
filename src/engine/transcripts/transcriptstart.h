#pragma once

#include "engine/base/limits.h"
#include "engine/base/result.h"

namespace cairn {

struct TranscriptFormat;

/// What the start of a file shows.
struct TranscriptStart
{
    const TranscriptFormat *format = nullptr;
    QString cwd;
    QString session;            ///< Only where sub-agents share it, or are filed under it.
    std::optional<Error> fault; ///< Why it could not be read.
};

/// Reads until it knows the format and, if that records one, the working directory.
TranscriptStart startOfTranscript(const QString &path,
                                  qint64 maxBytes = limits::transcriptPreambleBytes);

} // namespace cairn

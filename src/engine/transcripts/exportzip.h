#pragma once

#include "transcriptinput.h"

#include "engine/base/result.h"

#include <functional>

namespace cairn {

bool startsLikeZip(const QByteArray &start);

/// Takes a part of the text, and the share of all of it that has come so far.
using TakePart = std::function<Result<void>(QByteArrayView part, double share)>;

/// Unpacks the `conversations.json` of a zipped export, or its shards in order, a part at a time.
/// Nothing else in the archive is read, and nothing is written to disk.
Result<void> readZippedExport(const TranscriptInput &input, const TakePart &take);

} // namespace cairn

#pragma once

#include "console.h"

#include "engine/replay/replay.h"

namespace cairn::cli {

/// In ctx's layout. Messages are left out unless `withMessages`.
void printReplay(Console &console, const Replay &replay, bool withMessages);
QByteArray replayJson(const Replay &replay);

/// One step, recorded beside replayed.
Result<void> printReplayedStep(Console &console, const Replay &replay, int step);
Result<QByteArray> replayedStepJson(const Replay &replay, int step);

} // namespace cairn::cli

#pragma once

#include "command.h"

#include "engine/memory/plan.h"

/// What the commands that review an update share.
namespace cairn::cli {

/// Fails with Invalid if it is a terminal.
Result<QByteArray> readStandardInput(qint64 maxBytes);

/// `--skip`, `--only` and `--also`, which selectItems() obeys.
QList<QCommandLineOption> itemOptions();
Result<void> selectItems(const Call &call, memory::Update &update);

void printApplied(const Call &call, const memory::Plan &reviewed, const memory::Plan &applied,
                  const ObjectId &roundTrip);

} // namespace cairn::cli

#pragma once

#include "command.h"

#include "engine/runs/content.h"

namespace cairn::cli {

/// The nearest store at or above the working directory.
Result<Store> currentStore(const Call &call);

bool namesRun(const QString &id);
/// A pack's id in any form that Store::resolve() takes, or a run's id for its newest pack.
Result<ObjectId> resolvePack(const Store &store, const QString &id);
Result<OpenRun> openNamedPack(const Store &store, const QString &id);

/// A flag's value as an RFC 3339 time; null if the flag is not given.
Result<Timestamp> timeFlag(const Call &call, const QString &flag);

/// As ctx prints a time: "2026-03-02 09:00:00", in UTC.
QString ctxTime(const Timestamp &time);

} // namespace cairn::cli

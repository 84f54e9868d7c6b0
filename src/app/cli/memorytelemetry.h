#pragma once

#include "command.h"

#include "engine/memory/folder.h"

namespace cairn::cli {

/// `--telemetry`, and the options that say which chat it is about.
QList<QCommandLineOption> telemetryOptions();
bool wantsTelemetry(const Call &call);

struct Telemetry
{
    QJsonObject json;
    QStringList lines; ///< The same for people.
};

Result<Telemetry> telemetryFor(const Call &call, const memory::Folder &folder);

Command memoryWindowsCommand();

} // namespace cairn::cli

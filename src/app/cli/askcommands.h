#pragma once

#include "command.h"

#include "engine/serve/server.h"

namespace cairn::cli {

Command askCommand();

/// The values of a flag as prefixes of the library, where a tracked folder's name stands for its
/// own.
Result<QStringList> prefixesTyped(const Call &call, const QString &flag, const QString &root);

/// --assistant, and the flags that go with it.
QList<QCommandLineOption> assistantOptions();
/// None without --assistant. It tells the operator what visitors will be able to read.
Result<QList<serve::OpenRoute>> assistantRoutesFor(const Call &call, const QString &root);

} // namespace cairn::cli

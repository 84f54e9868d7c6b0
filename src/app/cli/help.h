#pragma once

#include "command.h"

namespace cairn::cli {

/// `path` is the command as the user would type it: "cairn diff".
QString helpText(const Command &command, const QString &path);

} // namespace cairn::cli

#pragma once

#include "command.h"

namespace cairn::cli {

/// Hidden: prints docs/commands.md or the man page, from the command tree.
Command referenceCommand();

} // namespace cairn::cli

#pragma once

#include "command.h"

namespace cairn::cli {

Command initCommand();
Command packCommand();
Command forkCommand();
Command draftsCommand();
Command finalizeCommand();

Command importCommand();
Command demoCommand();

Command logCommand();
Command searchCommand();

Command showCommand();
Command catCommand();

Command diffCommand();

Command completionCommand();
/// Hidden: what the completion scripts call.
Command completeCommand();

} // namespace cairn::cli

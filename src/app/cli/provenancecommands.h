#pragma once

#include "command.h"

namespace cairn::cli {

Command attestCommand();
Command verifyCommand();
Command reportCommand();

Command identityCommand();
Command trustCommand();

} // namespace cairn::cli

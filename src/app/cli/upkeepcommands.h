#pragma once

#include "command.h"

namespace cairn::cli {

Command fsckCommand();
Command forgetCommand();
Command gcCommand();

} // namespace cairn::cli

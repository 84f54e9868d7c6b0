#pragma once

#include "command.h"

namespace cairn::cli {

/// `cairn serve`, and also `pactx serve`.
Command serveCommand();
Command connectCommand();
Command memoryInboxCommand();

} // namespace cairn::cli

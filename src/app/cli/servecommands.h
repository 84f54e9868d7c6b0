#pragma once

#include "command.h"

namespace cairn::cli {

/// `cairn serve`, and also `pactx serve`.
Command serveCommand();
Command memoryInboxCommand();

} // namespace cairn::cli

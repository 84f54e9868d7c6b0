#pragma once

#include "command.h"

namespace cairn::cli {

Command replayCommand();
Command stateCommand();
Command pathsCommand();
Command blameCommand();

} // namespace cairn::cli

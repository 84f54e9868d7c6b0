#pragma once

#include "command.h"

namespace cairn::cli {

/// The whole command tree, with its texts in the current language.
Command rootCommand();

} // namespace cairn::cli

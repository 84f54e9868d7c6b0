#pragma once

#include "command.h"

namespace cairn::cli {

Command providersCommand();

} // namespace cairn::cli

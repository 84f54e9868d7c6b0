#pragma once

#include "engine/base/result.h"

namespace cairn::serve {

/// prepareAttestedDemo(), and the first time also a published library and a proposal in the inbox,
/// so that every page has something to show. It starts nothing, and makes no key.
Result<QString> prepareWholeDemo();

} // namespace cairn::serve

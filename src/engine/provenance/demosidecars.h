#pragma once

#include "engine/base/result.h"

namespace cairn {

/// prepareDemo(), and then sidecars to look at: one plain, one signed by a key that is thrown away,
/// and one whose file has changed since. It neither makes nor trusts a key of the user's.
Result<QString> prepareAttestedDemo();

} // namespace cairn

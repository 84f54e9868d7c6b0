#pragma once

#include "intake.h"
#include "remote.h"

namespace cairn {

/// Brings packs from a remote, as takeIn() describes. To repair packs, name them in `options`.
Result<PullReport> pull(const Store &store, const Remote &remote, const PullOptions &options = {},
                        const Progress &progress = {});

/// The same from a bundle's path, or from whatever findRemote() takes. The project gets a store if
/// it has none.
Result<PullReport> pullFrom(const QString &projectRoot, const QString &origin,
                            const PullOptions &options = {}, Prompts prompts = Prompts::Never,
                            const Progress &progress = {});

} // namespace cairn

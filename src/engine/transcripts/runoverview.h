#pragma once

#include "engine/runs/run.h"

namespace cairn {

/// Fills in what follows from an imported run's prompts and steps: its title, main model, outputs
/// and environment. `promptHeadlines` has one line for each prompt.
void fillOverview(Run &run, const QStringList &promptHeadlines);

} // namespace cairn

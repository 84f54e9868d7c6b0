#pragma once

#include "run.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/result.h"

#include <functional>

namespace cairn {

// The value of a manifest's `cairn` key; docs/formats.md describes it.

constexpr int detailsVersion = 1;

/// Writes canonical JSON for a run that has details. `drain` is called between items, so that the
/// caller can empty `json`.
void writeDetails(JsonWriter &json, const Run &run, const std::function<void()> &drain = {});

/// The run that a manifest describes. Details of a later version are left aside.
///
/// A step's details are those at its `index`, and prompts and requests are placed by index too, so
/// steps can be removed from a draft, or moved, without a change to its `cairn` key.
Result<Run> runOf(Manifest manifest);

} // namespace cairn

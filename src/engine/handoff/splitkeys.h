#pragma once

#include "engine/base/secrets.h"
#include "engine/select/selection.h"

namespace cairn::handoff {

/// Removes the items that hold only part of a key of several lines, which the secret scan would not
/// know without its first and last. Returns their paths. It reads the items' files.
QStringList dropSplitKeys(QList<select::Item> &items, const select::Index &index,
                          const secrets::Allowed &allowed);

} // namespace cairn::handoff

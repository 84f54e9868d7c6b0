#pragma once

#include "evidence.h"
#include "selection.h"

namespace cairn::select {

/// The plainest reason why the blocks from `first` up to `end` were chosen, and its sentence.
std::pair<Reason, QString> reasonFor(const FileEvidence &file, int first, int end,
                                     const QList<QueryTerm> &query);

} // namespace cairn::select

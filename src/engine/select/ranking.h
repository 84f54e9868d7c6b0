#pragma once

#include "evidence.h"

namespace cairn::select {

struct RankedFile
{
    FileEvidence evidence;
    std::vector<double> values; ///< By block: its expected share of the edits that the task needs.
    double value = 0;           ///< Their sum.
};

/// Weighs the candidates, none of which is empty, for one task. Best first. The result points into
/// `index`.
std::vector<RankedFile> rankFiles(const Index &index, const QList<const IndexedFile *> &candidates,
                                  const QList<QueryTerm> &query);

} // namespace cairn::select

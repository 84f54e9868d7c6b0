#pragma once

#include "selection.h"
#include "sourcetext.h"

#include <vector>

namespace cairn::select {

/// A file that may get an outline.
struct OutlineSource
{
    const IndexedFile *file = nullptr;
    const SourceText *text = nullptr;
    std::vector<double> values; ///< By block; 0 for those that are chosen, and so need no outline.
};

/// The signatures in the most valuable blocks, as many as `budget` holds. In the sources' order.
QList<Outline> outlinesOf(const std::vector<OutlineSource> &sources, const Request &request,
                          qint64 budget);

} // namespace cairn::select

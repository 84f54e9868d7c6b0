#pragma once

#include "model/packs/packfiltermodel.h"

class QMenu;

namespace cairn {

/// Replaces a menu's items with the ways in which `filter` can be changed.
void fillFilterMenu(QMenu &menu, const ListFilter &filter, const PackListModel &list,
                    const std::function<void(const ListFilter &)> &choose);

/// What a filter lets through, in a line.
QString describe(const ListFilter &filter);

} // namespace cairn

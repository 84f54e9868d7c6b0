#pragma once

#include "packlistmodel.h"

namespace cairn {

/// Another run, pack or draft that one is tied to.
struct Relation
{
    QString iconName;
    QString text;
    Link link; ///< Null if the other is not in the store.

    bool operator==(const Relation &) const = default;
};

QList<Relation> relationsOf(const PackEntry &entry, const PackListModel &list);

} // namespace cairn

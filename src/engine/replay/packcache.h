#pragma once

#include "engine/base/cachedatabase.h"

#include <QHash>
#include <QSet>

namespace cairn {

/// Named values that were worked out for each pack, in a project's cache folder. A value that
/// cannot be read or kept is simply missing. For one thread at a time.
class PackCache
{
public:
    /// Put the version of the values' format in `name`.
    PackCache(const QString &projectRoot, const QString &name);

    std::optional<QByteArray> value(const ObjectId &pack, const QString &name);
    /// Replaces all the values of a pack at once.
    void replace(const ObjectId &pack, const QHash<QString, QByteArray> &values);
    void keepOnly(const QSet<ObjectId> &packs);

private:
    CacheDatabase m_database;
};

} // namespace cairn

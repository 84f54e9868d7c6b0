#pragma once

#include "digest.h"

#include "engine/base/cachedatabase.h"
#include "engine/git/gitobjects.h"

#include <QHash>
#include <QSet>

namespace cairn::select {

/// What a file on disk held when it had this size and time.
struct Stamp
{
    qint64 size = 0;
    qint64 modifiedNs = 0;
    GitId blob;

    bool operator==(const Stamp &) const = default;
};

using Stamps = QHash<QString, Stamp>;
/// By digestKey().
using Digests = QHash<QByteArray, std::shared_ptr<const Digest>>;

QByteArray digestKey(const GitId &blob, const QString &path);

/// One project's digests and stamps, in the user's cache. What it cannot read or write is simply
/// worked out again. For one thread at a time.
class DigestCache
{
public:
    explicit DigestCache(const QString &projectRoot);

    Stamps stamps();
    void replaceStamps(const Stamps &before, const Stamps &after);

    /// Those of `keys` that it holds.
    Digests find(const QList<QByteArray> &keys);
    void add(const Digests &digests);
    /// Drops all other digests, once they far outnumber these.
    void trimTo(const Digests &inUse);

private:
    CacheDatabase m_cache;
};

} // namespace cairn::select

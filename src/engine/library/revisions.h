#pragma once

#include "engine/base/result.h"

#include <QDateTime>

namespace cairn {
class Database;
}

namespace cairn::library {

/// How long a revision can be pinned once a newer one has replaced it. The newest never expires.
struct Retention
{
    qint64 seconds = 86'400;
    qint64 revisions = 1000; ///< It ends sooner once there are this many newer ones.
};

struct Revision
{
    qint64 number = 0;
    QDateTime created;
    QString writer; ///< The name of the key.
    QString prefix;
    qint64 operationCount = 0;
};

/// The revisions that can be read. A new library is at revision 0.
struct KeptRevisions
{
    qint64 oldest = 0;
    qint64 newest = 0;
};

Result<KeptRevisions> keptRevisions(Database &database, const Retention &retention);
/// Deletes what only expired revisions held. Call it within a transaction.
Result<void> dropExpired(Database &database, const Retention &retention);

} // namespace cairn::library

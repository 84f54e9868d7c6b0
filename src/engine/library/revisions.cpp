#include "revisions.h"

#include "engine/base/sqlite.h"

namespace cairn::library {

Result<KeptRevisions> keptRevisions(Database &database, const Retention &retention)
{
    KeptRevisions kept;
    CAIRN_ASSIGN(kept.newest, database.integer("SELECT max(number) FROM revisions"));
    // A revision's time runs from when the next one was made.
    CAIRN_ASSIGN(kept.oldest,
                 database.integer("SELECT max((SELECT min(number) FROM revisions), ?1, coalesce("
                                  "(SELECT number - 1 FROM revisions WHERE created > ?2 "
                                  "ORDER BY number LIMIT 1), ?3))",
                                  kept.newest - retention.revisions + 1,
                                  QDateTime::currentMSecsSinceEpoch() - retention.seconds * 1000,
                                  kept.newest));
    return kept;
}

Result<void> dropExpired(Database &database, const Retention &retention)
{
    CAIRN_ASSIGN(const KeptRevisions kept, keptRevisions(database, retention));
    CAIRN_TRY(database.run("DELETE FROM revisions WHERE number < ?", kept.oldest));
    CAIRN_TRY(database.run("DELETE FROM files WHERE until <= ?", kept.oldest));
    CAIRN_TRY(database.run("DELETE FROM origins WHERE until <= ?", kept.oldest));
    return database.run("DELETE FROM parts WHERE created < ?",
                        QDateTime::currentMSecsSinceEpoch() - Retention().seconds * 1000);
}

} // namespace cairn::library

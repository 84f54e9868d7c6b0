#include "digestcache.h"

#include "engine/base/userfolders.h"

namespace cairn::select {
namespace {

// Raise the number in the file's name with any change to what a digest holds or how it is made.
constexpr auto digestFile = "/index-3.db";
constexpr auto digestSchema = R"(
    CREATE TABLE digests(key BLOB PRIMARY KEY, digest BLOB);
    CREATE TABLE stamps(path TEXT PRIMARY KEY, size INTEGER, modified INTEGER, blob BLOB) WITHOUT ROWID;
)";

void writeTo(CacheDatabase &cache, const std::function<Result<void>(Database &)> &work)
{
    std::ignore = cache.use([&work](Database &database) {
        return database.transaction([&] { return work(database); });
    });
}

} // namespace

QByteArray digestKey(const GitId &blob, const QString &path)
{
    return QByteArrayView(blob.bytes).toByteArray() + Digest::kindOf(path);
}

DigestCache::DigestCache(const QString &projectRoot)
    : m_cache(userfolders::projectCache(projectRoot) + digestFile, digestSchema)
{}

Stamps DigestCache::stamps()
{
    Stamps known;
    std::ignore = m_cache.use([&known](Database &database) {
        return database.query("SELECT path, size, modified, blob FROM stamps",
                              [&known](const SqlRow &row) {
                                  Stamp stamp{row.integer(1), row.integer(2)};
                                  if (row.bytes(3).size() != qsizetype(stamp.blob.bytes.size()))
                                      return;
                                  std::ranges::copy(row.bytes(3), stamp.blob.bytes.begin());
                                  known.insert(row.text(0), stamp);
                              });
    });
    return known;
}

void DigestCache::replaceStamps(const Stamps &before, const Stamps &after)
{
    if (before == after)
        return;
    writeTo(m_cache, [&](Database &database) -> Result<void> {
        for (const auto &[path, stamp] : before.asKeyValueRange()) {
            if (!after.contains(path))
                CAIRN_TRY(database.run("DELETE FROM stamps WHERE path = ?", path));
        }
        for (const auto &[path, stamp] : after.asKeyValueRange()) {
            if (before.value(path) != stamp)
                CAIRN_TRY(database.run("REPLACE INTO stamps VALUES(?, ?, ?, ?)", path, stamp.size,
                                       stamp.modifiedNs,
                                       QByteArrayView(stamp.blob.bytes).toByteArray()));
        }
        return {};
    });
}

Digests DigestCache::find(const QList<QByteArray> &keys)
{
    Digests found;
    if (keys.isEmpty())
        return found;
    std::ignore = m_cache.use([&](Database &database) {
        return database.snapshot([&]() -> Result<void> {
            for (const QByteArray &key : keys) {
                const auto keep = [&](const SqlRow &row) {
                    if (std::optional<Digest> digest = Digest::fromBytes(row.bytes(0)))
                        found.insert(key, std::make_shared<const Digest>(*std::move(digest)));
                };
                CAIRN_TRY(database.query("SELECT digest FROM digests WHERE key = ?", keep, key));
            }
            return {};
        });
    });
    return found;
}

void DigestCache::add(const Digests &digests)
{
    writeTo(m_cache, [&digests](Database &database) -> Result<void> {
        for (const auto &[key, digest] : digests.asKeyValueRange())
            CAIRN_TRY(database.run("REPLACE INTO digests VALUES(?, ?)", key, digest->toBytes()));
        return {};
    });
}

void DigestCache::trimTo(const Digests &inUse)
{
    // Enough for other branches and recent commits to stay warm.
    const qsizetype most = 3 * inUse.size() + 1000;
    writeTo(m_cache, [&](Database &database) -> Result<void> {
        CAIRN_ASSIGN(const qint64 held, database.integer("SELECT count(*) FROM digests"));
        if (held <= most)
            return {};
        QList<QByteArray> keys;
        CAIRN_TRY(database.query("SELECT key FROM digests", [&keys](const SqlRow &row) {
            keys += row.bytes(0).toByteArray();
        }));
        for (const QByteArray &key : std::as_const(keys)) {
            if (!inUse.contains(key))
                CAIRN_TRY(database.run("DELETE FROM digests WHERE key = ?", key));
        }
        return {};
    });
}

} // namespace cairn::select

#include "packcache.h"

#include "engine/base/userfolders.h"

namespace cairn {
namespace {

// SQLite would not notice a changed byte inside a value, so each has its hash beside it.
const char *const packCacheSchema = R"(
    CREATE TABLE entries (pack BLOB, name TEXT, hash BLOB, value BLOB, UNIQUE (pack, name));
)";

} // namespace

PackCache::PackCache(const QString &projectRoot, const QString &name)
    : m_database(userfolders::projectCache(projectRoot) + '/' + name + ".sqlite", packCacheSchema)
{}

std::optional<QByteArray> PackCache::value(const ObjectId &pack, const QString &name)
{
    std::optional<QByteArray> found;
    const auto take = [&found](const SqlRow &row) {
        if (ObjectId::of(row.bytes(1)) == row.id(0))
            found = row.bytes(1).toByteArray();
    };
    std::ignore = m_database.use([&](Database &database) {
        return database.query("SELECT hash, value FROM entries WHERE pack = ? AND name = ?", take,
                              pack, name);
    });
    return found;
}

void PackCache::replace(const ObjectId &pack, const QHash<QString, QByteArray> &values)
{
    std::ignore = m_database.use([&](Database &database) {
        return database.transaction([&]() -> Result<void> {
            CAIRN_TRY(database.run("DELETE FROM entries WHERE pack = ?", pack));
            for (const auto &[name, bytes] : values.asKeyValueRange())
                CAIRN_TRY(database.run("INSERT INTO entries VALUES (?, ?, ?, ?)", pack, name,
                                       ObjectId::of(bytes), bytes));
            return {};
        });
    });
}

void PackCache::keepOnly(const QSet<ObjectId> &packs)
{
    QSet<ObjectId> held;
    std::ignore = m_database.use([&](Database &database) -> Result<void> {
        // What was worked out from a forgotten pack must not linger in the file.
        CAIRN_TRY(database.script("PRAGMA secure_delete = ON"));
        return database.query("SELECT DISTINCT pack FROM entries",
                              [&held](const SqlRow &row) { held += row.id(0); });
    });
    for (const ObjectId &pack : held - packs)
        replace(pack, {});
}

} // namespace cairn

#include "caches.h"

#include "engine/base/files.h"
#include "engine/base/sqlite.h"
#include "engine/base/tr.h"
#include "engine/base/userfolders.h"
#include "engine/transcripts/importhistory.h"

#include <QDirIterator>

namespace cairn {
namespace {

Result<void> checkDatabase(const QString &path)
{
    CAIRN_ASSIGN(Database database, Database::open(path));
    bool isSound = true;
    CAIRN_TRY(database.query("PRAGMA integrity_check",
                             [&isSound](const SqlRow &row) { isSound &= row.text(0) == "ok"; }));
    if (!isSound)
        return Error{ErrorCode::Damaged, {}};

    // That check does not look inside a full-text index.
    QList<QByteArray> checks;
    CAIRN_TRY(database.query(
        R"sql(SELECT printf('INSERT INTO "%w" ("%w") VALUES (''integrity-check'')', name, name)
              FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%')sql",
        [&checks](const SqlRow &row) { checks += row.bytes(0).toByteArray(); }));
    for (const QByteArray &check : std::as_const(checks))
        CAIRN_TRY(database.script(check.constData()));
    return {};
}

Result<void> dropCaches(const Store &store)
{
    // Moved aside first, so that whoever makes a new cache meanwhile meets none of the old files.
    const QString folder = userfolders::projectCache(store.projectRoot());
    QDir aside(folder + ".dropped");
    if (aside.removeRecursively()
        && (!QFileInfo::exists(folder) || QDir().rename(folder, aside.path()))
        && aside.removeRecursively())
        return {};
    return writeError(folder, Tr::tr("it is read-only, or in use by another Cairn"));
}

} // namespace

qint64 cacheBytes(const Store &store)
{
    qint64 bytes = 0;
    for (QDirIterator files(userfolders::projectCache(store.projectRoot()),
                            QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        bytes += files.nextFileInfo().size();
    return bytes;
}

QStringList corruptCaches(const Store &store)
{
    const QDir folder(userfolders::projectCache(store.projectRoot()));
    QStringList names = folder.entryList({"*.sqlite", "*.db"}, QDir::Files, QDir::Name);
    names.removeIf([&folder](const QString &name) {
        const Result<void> checked = checkDatabase(folder.filePath(name));
        return checked || checked.error().code != ErrorCode::Damaged;
    });
    return names;
}

Result<void> renewCaches(const Store &store)
{
    const QList<ImportHistory::Entry> imported = ImportHistory(store).entriesToKeep();
    CAIRN_TRY(dropCaches(store));
    ImportHistory(store).remember(imported);
    return {};
}

} // namespace cairn

#include "shareddatabase.h"

#include "files.h"
#include "tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace cairn {

Result<void> SharedDatabase::read(const Work &work) const
{
    return borrow(
        [&](Database &database) { return database.snapshot([&] { return work(database); }); });
}

Result<void> SharedDatabase::write(const Work &work) const
{
    return borrow(
        [&](Database &database) { return database.transaction([&] { return work(database); }); });
}

Result<void> SharedDatabase::borrow(const Work &work) const
{
    std::optional<Database> database;
    if (const QMutexLocker lock(&m_mutex); !m_idle.empty()) {
        database = std::move(m_idle.back());
        m_idle.pop_back();
    }
    if (!database) {
        CAIRN_ASSIGN(database, connect());
    }
    Result<void> outcome = work(*database);
    const QMutexLocker lock(&m_mutex);
    m_idle.push_back(std::move(*database));
    return outcome;
}

Result<Database> SharedDatabase::connect() const
{
    CAIRN_TRY(makePrivateFolder(QFileInfo(m_path).absolutePath()));
    {
        // SQLite would make the file readable by all, and its side files take the same mode.
        // Closing a file drops this process's locks on it, so no thread may open it meanwhile.
        static QMutex creation;
        const QMutexLocker lock(&creation);
        QFile file(m_path);
        if (!file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner) && !file.exists())
            return writeError(m_path, file.errorString());
    }
    CAIRN_ASSIGN(Database database, Database::open(m_path));
    CAIRN_TRY(database.script("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
                              "PRAGMA journal_size_limit = 16777216"));
    CAIRN_ASSIGN(const qint64 version, database.integer("PRAGMA user_version"));
    if (version != std::ssize(m_migrations))
        CAIRN_TRY(database.transaction([&] { return migrate(database); }));
    return database;
}

Result<void> SharedDatabase::migrate(Database &database) const
{
    CAIRN_ASSIGN(const qint64 version, database.integer("PRAGMA user_version"));
    if (version < 0 || version > std::ssize(m_migrations)) {
        return Error{ErrorCode::Unsupported, Tr::tr("%1 was written by a newer version of Cairn")
                                                 .arg(QDir::toNativeSeparators(m_path))};
    }
    for (const char *migration : m_migrations.subspan(size_t(version)))
        CAIRN_TRY(database.script(migration));
    const QByteArray record = "PRAGMA user_version = " + QByteArray::number(m_migrations.size());
    return database.script(record.constData());
}

} // namespace cairn

#include "sqlite.h"

#include "tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QThread>

#include <sqlite3.h>

namespace cairn {
namespace {

// SQLite binds a null pointer as NULL, which an empty value is not.
const char *nonNull(QByteArrayView bytes)
{
    return bytes.isEmpty() ? "" : bytes.data();
}

} // namespace

bool SqlRow::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

qint64 SqlRow::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

double SqlRow::real(int column) const
{
    return sqlite3_column_double(m_statement, column);
}

QByteArrayView SqlRow::bytes(int column) const
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement, column));
    return {data, sqlite3_column_bytes(m_statement, column)};
}

void Database::Release::operator()(sqlite3 *connection) const
{
    sqlite3_close_v2(connection);
}

void Database::Release::operator()(sqlite3_stmt *statement) const
{
    sqlite3_finalize(statement);
}

Result<Database> Database::open(const QString &path)
{
    Database database;
    database.m_path = path;
    sqlite3 *connection = nullptr;
    const int status =
        sqlite3_open_v2(path.toUtf8().constData(), &connection,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    database.m_connection.reset(connection);
    if (status != SQLITE_OK)
        return database.lastError();
    database.setPatience();

    // When two processes create one file, SQLite refuses the second without waiting.
    for (const QDeadlineTimer deadline(busyTimeoutMs);; QThread::msleep(5)) {
        const Result<void> switched = database.script("PRAGMA journal_mode = WAL");
        if (switched)
            return database;
        if (switched.error().code != ErrorCode::Busy || deadline.hasExpired())
            return switched.error();
    }
}

void Database::remove(const QString &path)
{
    for (const char *suffix : {"-wal", "-shm", "-journal", ""})
        QFile::remove(path + suffix);
}

Result<void> Database::script(const char *sql)
{
    if (sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr) != SQLITE_OK)
        return lastError();
    return {};
}

Result<void> Database::transaction(const std::function<Result<void>()> &work)
{
    return within("BEGIN IMMEDIATE", work);
}

Result<void> Database::snapshot(const std::function<Result<void>()> &work)
{
    return within("BEGIN", work);
}

Result<void> Database::within(const char *begin, const std::function<Result<void>()> &work)
{
    CAIRN_TRY(run(begin));
    Result<void> outcome = work();
    if (outcome)
        outcome = run("COMMIT");
    if (!outcome && !sqlite3_get_autocommit(m_connection.get()))
        CAIRN_TRY(run("ROLLBACK"));
    return outcome;
}

void Database::setPatience(int milliseconds)
{
    sqlite3_busy_timeout(m_connection.get(), milliseconds);
}

qint64 Database::lastInsertId() const
{
    return sqlite3_last_insert_rowid(m_connection.get());
}

qint64 Database::changedRows() const
{
    return sqlite3_changes(m_connection.get());
}

Result<sqlite3_stmt *> Database::prepare(const char *sql)
{
    auto &cached = m_statements[sql];
    if (!cached) {
        sqlite3_stmt *statement = nullptr;
        if (sqlite3_prepare_v2(m_connection.get(), sql, -1, &statement, nullptr) != SQLITE_OK)
            return lastError();
        cached.reset(statement);
    }
    return cached.get();
}

Result<void> Database::step(sqlite3_stmt *statement,
                            const std::function<void(const SqlRow &)> &onRow)
{
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        if (onRow)
            onRow(SqlRow(statement));
    }
    const Result<void> outcome = status == SQLITE_DONE ? Result<void>() : lastError();
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return outcome;
}

Error Database::lastError() const
{
    const int status = sqlite3_errcode(m_connection.get());
    const ErrorCode code = status == SQLITE_BUSY || status == SQLITE_LOCKED ? ErrorCode::Busy
                           : status == SQLITE_CORRUPT || status == SQLITE_NOTADB
                               ? ErrorCode::Damaged
                               : ErrorCode::Io;
    return {code, Tr::tr("database %1: %2")
                      .arg(QDir::toNativeSeparators(m_path),
                           QString::fromUtf8(sqlite3_errmsg(m_connection.get())))};
}

void Database::bindInteger(sqlite3_stmt *statement, int position, qint64 number)
{
    sqlite3_bind_int64(statement, position, number);
}

void Database::bind(sqlite3_stmt *statement, int position, double number)
{
    sqlite3_bind_double(statement, position, number);
}

void Database::bind(sqlite3_stmt *statement, int position, const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    sqlite3_bind_text64(statement, position, nonNull(bytes), bytes.size(), SQLITE_TRANSIENT,
                        SQLITE_UTF8);
}

// Views and blobs outlive the statement's run, so SQLite need not copy them.
void Database::bind(sqlite3_stmt *statement, int position, SqlUtf8 text)
{
    sqlite3_bind_text64(statement, position, nonNull(text.text), text.text.size(), SQLITE_STATIC,
                        SQLITE_UTF8);
}

void Database::bind(sqlite3_stmt *statement, int position, const QByteArray &blob)
{
    sqlite3_bind_blob64(statement, position, nonNull(blob), blob.size(), SQLITE_STATIC);
}

void Database::bind(sqlite3_stmt *statement, int position, const ObjectId &id)
{
    if (id.isNull())
        sqlite3_bind_null(statement, position);
    else
        sqlite3_bind_blob(statement, position, id.raw().data(), ObjectId::Size, SQLITE_STATIC);
}

void Database::bind(sqlite3_stmt *statement, int position, std::nullopt_t)
{
    sqlite3_bind_null(statement, position);
}

} // namespace cairn

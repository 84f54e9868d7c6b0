#pragma once

#include "engine/base/objectid.h"
#include "engine/base/result.h"

#include <QByteArray>

#include <concepts>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace cairn {

/// One result row, valid only during the callback that receives it. Columns count from 0.
class SqlRow
{
public:
    explicit SqlRow(sqlite3_stmt *statement) : m_statement(statement) {}

    bool isNull(int column) const;
    qint64 integer(int column) const;
    double real(int column) const;
    QByteArrayView bytes(int column) const;
    QString text(int column) const { return QString::fromUtf8(bytes(column)); }
    ObjectId id(int column) const { return ObjectId::fromRaw(bytes(column)); }

private:
    sqlite3_stmt *m_statement;
};

/// Marks bytes that are bound as text; a bare QByteArray is bound as a blob.
struct SqlUtf8
{
    QByteArrayView text;
};

/// One SQLite connection, for one thread at a time. Values are always bound, and statements are
/// prepared once. Failures are Busy, Damaged (the file is corrupt or no database) or Io.
class Database
{
public:
    /// Opens or creates the file, in write-ahead mode. ":memory:" is accepted.
    static Result<Database> open(const QString &path);
    /// Deletes a database that is not open, with its side files.
    static void remove(const QString &path);

    /// Runs statements that take no values, such as a schema.
    Result<void> script(const char *sql);

    template <typename... Values>
    Result<void> run(const char *sql, const Values &...values)
    {
        return query(sql, {}, values...);
    }

    /// Calls `onRow` for each row. It may run other statements, but not this one.
    template <typename... Values>
    Result<void> query(const char *sql, const std::function<void(const SqlRow &)> &onRow,
                       const Values &...values)
    {
        CAIRN_ASSIGN(sqlite3_stmt * statement, prepare(sql));
        [[maybe_unused]] int position = 0;
        (bind(statement, ++position, values), ...);
        return step(statement, onRow);
    }

    /// The first column of the last row; 0 if there is none.
    template <typename... Values>
    Result<qint64> integer(const char *sql, const Values &...values)
    {
        qint64 number = 0;
        CAIRN_TRY(query(sql, [&number](const SqlRow &row) { number = row.integer(0); }, values...));
        return number;
    }

    /// Takes the write lock, and commits what `work` did unless it fails.
    Result<void> transaction(const std::function<Result<void>()> &work);
    /// Lets `work` read one unchanging state while others write.
    Result<void> snapshot(const std::function<Result<void>()> &work);

    /// How long to wait for another writer before failing with Busy.
    void setPatience(int milliseconds = busyTimeoutMs);

    qint64 lastInsertId() const;
    qint64 changedRows() const;

private:
    static constexpr int busyTimeoutMs = 120'000;

    struct Release
    {
        void operator()(sqlite3 *connection) const;
        void operator()(sqlite3_stmt *statement) const;
    };

    Database() = default;
    Result<sqlite3_stmt *> prepare(const char *sql);
    Result<void> step(sqlite3_stmt *statement, const std::function<void(const SqlRow &)> &onRow);
    Result<void> within(const char *begin, const std::function<Result<void>()> &work);
    Error lastError() const;

    static void bindInteger(sqlite3_stmt *statement, int position, qint64 number);
    static void bind(sqlite3_stmt *statement, int position, std::integral auto number)
    {
        bindInteger(statement, position, qint64(number));
    }
    static void bind(sqlite3_stmt *statement, int position, double number);
    static void bind(sqlite3_stmt *statement, int position, const QString &text);
    static void bind(sqlite3_stmt *statement, int position, SqlUtf8 text);
    static void bind(sqlite3_stmt *statement, int position, const QByteArray &blob);
    static void bind(sqlite3_stmt *statement, int position, const ObjectId &id);
    static void bind(sqlite3_stmt *statement, int position, std::nullopt_t);
    template <typename T>
    static void bind(sqlite3_stmt *statement, int position, const std::optional<T> &value)
    {
        value ? bind(statement, position, *value) : bind(statement, position, std::nullopt);
    }

    QString m_path;
    std::unique_ptr<sqlite3, Release> m_connection;
    std::unordered_map<std::string, std::unique_ptr<sqlite3_stmt, Release>> m_statements;
};

} // namespace cairn

#include "usage.h"

#include "assistantlimits.h"

#include <algorithm>
#include <array>

namespace cairn::assistant {
namespace {

constexpr std::array usageMigrations{R"(
    CREATE TABLE state(salt BLOB NOT NULL, paused_until INTEGER NOT NULL);
    INSERT INTO state VALUES(randomblob(32), 0);
    CREATE TABLE uses(account TEXT NOT NULL, time INTEGER NOT NULL, amount INTEGER NOT NULL);
    CREATE INDEX uses_by_account ON uses(account, time);
    CREATE INDEX uses_by_time ON uses(time);
    CREATE TABLE answers(key BLOB PRIMARY KEY, time INTEGER NOT NULL, text TEXT NOT NULL);
)"};

constexpr qint64 aMinute = 60;
constexpr qint64 aDay = 86'400;

struct Allowance
{
    QString account;
    qint64 seconds = 0;
    qint64 most = 0;
    qint64 wanted = 1;
};

/// Counts what is wanted if every allowance has room, and else gives the seconds until they have.
Result<qint64> spend(Database &database, qint64 now, const QList<Allowance> &allowances)
{
    CAIRN_TRY(database.run("DELETE FROM uses WHERE time <= ?", now - aDay));
    qint64 wait = 0;
    QHash<QString, qint64> amounts;
    for (const Allowance &allowance : allowances) {
        qint64 used = allowance.wanted;
        CAIRN_TRY(database.query(
            "SELECT time, amount FROM uses WHERE account = ? AND time > ? ORDER BY time DESC",
            [&](const SqlRow &row) {
                if (used += row.integer(1); used > allowance.most)
                    wait = qMax(wait, row.integer(0) + allowance.seconds - now);
            },
            allowance.account, now - allowance.seconds));
        amounts.insert(allowance.account, allowance.wanted);
    }
    if (wait > 0)
        return wait;
    for (auto amount = amounts.cbegin(); amount != amounts.cend(); ++amount)
        CAIRN_TRY(database.run("INSERT INTO uses VALUES(?, ?, ?)", amount.key(), now, *amount));
    return wait;
}

} // namespace

Usage::Usage(const QString &root, Clock clock)
    : m_database(root + "/assistant.sqlite", usageMigrations), m_clock(std::move(clock))
{}

Usage::Wait Usage::admitQuestion(const QString &address) const
{
    qint64 wait = 0;
    CAIRN_TRY(m_database.write([&](Database &database) -> Result<void> {
        Sha256 salted;
        CAIRN_TRY(database.query("SELECT salt FROM state",
                                 [&salted](const SqlRow &row) { salted.add(row.bytes(0)); }));
        salted.add(address.toUtf8());
        const QString visitor = salted.result().hex();
        CAIRN_ASSIGN(wait, spend(database, m_clock(),
                                 {{visitor, 10 * aMinute, limits::visitorQuestionsInTenMinutes},
                                  {visitor, aDay, limits::visitorQuestionsADay}}));
        return {};
    }));
    return std::chrono::seconds(wait);
}

Usage::Wait Usage::reserveCall(qint64 tokens) const
{
    qint64 wait = 0;
    CAIRN_TRY(m_database.write([&](Database &database) -> Result<void> {
        const qint64 now = m_clock();
        CAIRN_ASSIGN(wait, database.integer("SELECT max(0, paused_until - ?) FROM state", now));
        if (wait > 0)
            return {};
        CAIRN_ASSIGN(wait, spend(database, now,
                                 {{"calls", aMinute, limits::modelCallsAMinute},
                                  {"calls", aDay, limits::modelCallsADay},
                                  {"tokens", aMinute, limits::modelTokensAMinute, tokens}}));
        return {};
    }));
    return std::chrono::seconds(wait);
}

Result<void> Usage::pauseCalls(std::chrono::seconds asked) const
{
    const qint64 until = m_clock() + std::clamp<qint64>(asked.count(), aMinute, 5 * aMinute);
    return m_database.write([until](Database &database) {
        return database.run("UPDATE state SET paused_until = max(paused_until, ?)", until);
    });
}

Result<QString> Usage::keptAnswer(const ObjectId &key) const
{
    QString text;
    CAIRN_TRY(m_database.read([&](Database &database) {
        return database.query(
            "SELECT text FROM answers WHERE key = ? AND time > ?",
            [&text](const SqlRow &row) { text = row.text(0); }, key, m_clock() - aDay);
    }));
    return text;
}

Result<void> Usage::keepAnswer(const ObjectId &key, const QString &text) const
{
    return m_database.write([&](Database &database) -> Result<void> {
        CAIRN_TRY(database.run("DELETE FROM answers WHERE time <= ?", m_clock() - aDay));
        return database.run("INSERT OR REPLACE INTO answers VALUES(?, ?, ?)", key, m_clock(), text);
    });
}

} // namespace cairn::assistant

#include "cachedatabase.h"

#include "files.h"

#include <QFileInfo>

namespace cairn {
namespace {

const QString inMemory = QStringLiteral(":memory:");

} // namespace

Result<void> CacheDatabase::use(const std::function<Result<void>(Database &)> &work)
{
    for (bool wasRemoved = false;;) {
        Result<void> outcome = m_database ? Result<void>() : connect();
        if (outcome)
            outcome = work(*m_database);
        if (outcome || m_path == inMemory)
            return outcome;

        const ErrorCode code = outcome.error().code;
        if (code != ErrorCode::Damaged && code != ErrorCode::Io)
            return outcome;
        m_database.reset();
        if (code == ErrorCode::Damaged && !std::exchange(wasRemoved, true))
            Database::remove(m_path);
        else
            m_path = inMemory;
    }
}

Result<void> CacheDatabase::connect()
{
    if (m_path != inMemory)
        CAIRN_TRY(makePrivateFolder(QFileInfo(m_path).path()));
    CAIRN_ASSIGN(Database database, Database::open(m_path));
    // A power cut may then lose the latest transactions, but cannot corrupt the file.
    CAIRN_TRY(database.script("PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 16777216"));

    const auto hasSchema = [&database] { return database.integer("PRAGMA user_version"); };
    if (!hasSchema().valueOr(0)) {
        CAIRN_TRY(database.transaction([&]() -> Result<void> {
            CAIRN_ASSIGN(const qint64 madeMeanwhile, hasSchema());
            if (madeMeanwhile)
                return {};
            CAIRN_TRY(database.script(m_schema));
            return database.script("PRAGMA user_version = 1");
        }));
    }
    m_database = std::move(database);
    return {};
}

} // namespace cairn

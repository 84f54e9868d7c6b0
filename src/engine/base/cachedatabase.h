#pragma once

#include "engine/base/sqlite.h"

namespace cairn {

/// A database that holds nothing which cannot be worked out again, and so never gets in the way:
/// a corrupt one starts afresh, and one that cannot be written gives way to one in memory.
/// Put the schema's version in the file's name. For one thread at a time.
class CacheDatabase
{
public:
    /// `schema` runs on an empty database, and must outlive this.
    CacheDatabase(QString path, const char *schema) : m_path(std::move(path)), m_schema(schema) {}

    /// Runs `work`, again on an empty database if need be.
    Result<void> use(const std::function<Result<void>(Database &)> &work);

private:
    Result<void> connect();

    QString m_path;
    const char *m_schema;
    std::optional<Database> m_database;
};

} // namespace cairn

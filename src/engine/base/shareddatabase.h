#pragma once

#include "sqlite.h"

#include <QMutex>

#include <span>
#include <vector>

namespace cairn {

/// A database of real data, for its owner alone, which any number of threads and processes use at
/// once. Readers see one unchanging state and never wait for a writer. It is opened at first use.
class SharedDatabase
{
public:
    using Work = std::function<Result<void>(Database &)>;

    /// Each migration takes the schema one version further; a released one is never changed.
    /// They must outlive this. A file of a later version fails with Unsupported.
    SharedDatabase(QString path, std::span<const char *const> migrations)
        : m_path(std::move(path)), m_migrations(migrations)
    {}

    Result<void> read(const Work &work) const;
    /// One durable transaction.
    Result<void> write(const Work &work) const;

private:
    Result<void> borrow(const Work &work) const;
    Result<Database> connect() const;
    Result<void> migrate(Database &database) const;

    QString m_path;
    std::span<const char *const> m_migrations;
    mutable QMutex m_mutex;
    mutable std::vector<Database> m_idle;
};

} // namespace cairn

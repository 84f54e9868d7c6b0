#pragma once

#include "engine/base/result.h"

#include <QDateTime>
#include <QJsonObject>

#include <memory>

namespace cairn {
class SharedDatabase;
}

namespace cairn::library {

/// How a folder's last sync went.
struct FolderHealth
{
    enum class Outcome { Never, Success, Incomplete, Failed };

    Outcome outcome = Outcome::Never;
    QDateTime lastAttempt;
    QDateTime lastSuccess;
    QString problem;     ///< Why it was incomplete or failed.
    qint64 revision = 0; ///< This and the counts are from the last sync that did not fail.
    qint64 published = 0;
    qint64 skipped = 0;

    QJsonObject toJson() const;
    static FolderHealth fromJson(const QJsonObject &json);
};

struct TrackedFolder
{
    QString name;
    QString prefix;                             ///< Where its files stand in the library.
    QString kind = QStringLiteral("directory"); ///< Of its source: see openSource().
    QString location;                           ///< An absolute path, or a repository's address.
    QJsonObject options;                        ///< What else its kind of source needs.
    QStringList excludes;                       ///< As lines of a .gitignore.
    /// It is no longer tracked, and stays listed until a sync has deleted its files.
    bool isRemoved = false;
    FolderHealth health;

    /// A directory, with the name and prefix that it gets by default. Fails with NotFound.
    static Result<TrackedFolder> ofDirectory(const QString &path, const QString &name = {});
    /// False while the "interval_seconds" of its options have not passed since the last attempt.
    bool isDue(const QDateTime &now) const;
    QJsonObject toJson() const;
};

/// The folders that are published to the library of `root`. Safe on any thread.
class FolderList
{
public:
    explicit FolderList(const QString &root);

    /// By name.
    Result<QList<TrackedFolder>> all() const;
    /// Fails with NotFound.
    Result<TrackedFolder> find(const QString &name) const;
    /// Fails with Invalid, or with AlreadyExists if its name or prefix is taken.
    Result<void> add(const TrackedFolder &folder) const;
    /// Its files leave the library at the next sync.
    Result<void> remove(const QString &name) const;

    /// For the tracker: stores the health, or forgets a removed folder whose files are now gone.
    Result<void> record(const TrackedFolder &folder) const;

private:
    std::shared_ptr<SharedDatabase> m_database;
};

} // namespace cairn::library

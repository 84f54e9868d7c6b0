#pragma once

#include "engine/memory/folder.h"
#include "engine/memory/plan.h"

#include <QJsonObject>

/// pactx's write-ahead log: one manifest for each transaction.
namespace cairn::memory {

enum class LogStatus { Prepared, Applying, Committed, RolledBack, Failed, RecoveryRequired };

struct Manifest
{
    QString hash;
    LogStatus status = LogStatus::Applying;
    bool isRollback = false;
    QStringList targets;
    QDateTime createdAt;
    QString baseRevision;
    Source source;
    QJsonObject plan;
    /// `after` is known only if isOurs: pactx records what it found, but not what it wrote.
    QList<FileChange> files;
    QMap<QString, QString> createdHashes; ///< Of the new files, by path; empty in old manifests.
    bool isOurs = false;
    bool isEdit = false;
    ObjectId origin;

    QJsonObject operations() const { return plan["operations"].toObject(); }
    QByteArray toJson() const;
};

QString manifestPath(const QString &hash);

/// Fails with Damaged if it is not a manifest or a text does not match its hash, and with Unsafe if
/// it names a file that no transaction writes.
Result<Manifest> readManifest(const Folder &folder, const QString &path);

/// A manifest with another status, and all its other bytes as they are; nothing if it has none.
std::optional<QByteArray> withStatus(QByteArray manifest, LogStatus status);
Result<FileChange> statusChange(const Folder &folder, const QString &path, LogStatus status);

/// What the first bytes of a manifest tell, so that no command has to read them all.
struct LogEntry
{
    QString path;
    std::optional<LogStatus> status; ///< Nothing if the file is not a manifest.
    bool isRollback = false;
    QDateTime createdAt;

    bool isPending() const
    {
        return status == LogStatus::Prepared || status == LogStatus::Applying;
    }
    bool isSettled() const
    {
        return status == LogStatus::Committed || status == LogStatus::RolledBack;
    }
    bool operator==(const LogEntry &) const = default;
};

/// Oldest first.
QList<LogEntry> readLog(const Folder &folder);

/// Deletes settled manifests past 30 days or the newest 50, and returns how many.
int pruneLog(const Folder &folder, const QList<LogEntry> &log);

} // namespace cairn::memory

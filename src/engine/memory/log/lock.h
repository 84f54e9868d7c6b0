#pragma once

#include "engine/base/progress.h"
#include "engine/memory/folder.h"

#include <QSemaphore>
#include <QThread>

#include <memory>

namespace cairn::memory {

inline const QString lockFile = QStringLiteral(".pactx/.pactx.lock");

struct LockState
{
    QByteArray content;
    qint64 pid = 0;
    QString token;
    bool isStale = false;
};

/// Nothing if the folder is not locked.
std::optional<LockState> lockState(const Folder &folder);

/// pactx's lock on a folder, kept alive by a heartbeat and released with this object.
class Lock
{
public:
    /// Takes over a stale lock. Fails with Busy once the same holder has kept it for five seconds.
    static Result<std::unique_ptr<Lock>> acquire(const Folder &folder,
                                                 const Progress &progress = {});
    ~Lock();
    Q_DISABLE_COPY_MOVE(Lock)

    /// Fails if another process took it for stale, as it may after this one was suspended.
    Result<void> check() const;

private:
    Lock(Folder folder, QString path);

    QByteArray content() const;
    Result<bool> tryToCreate();
    void beatUntilReleased();

    Folder m_folder;
    QString m_path;
    QString m_token;
    qint64 m_createdAt;
    int m_unexplainedFailures = 0;
    QSemaphore m_released;
    std::unique_ptr<QThread> m_heart;
};

} // namespace cairn::memory

#include "lock.h"

#include "disk.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/platform.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QTemporaryFile>
#include <QUuid>

namespace cairn::memory {
namespace {

constexpr qint64 staleAfterMs = 30'000;
constexpr int heartbeatMs = 5'000;
constexpr qint64 patienceMs = 5'000;
constexpr int retryMs = 15;

qint64 ageOfFile(const QString &path)
{
    return QDateTime::currentMSecsSinceEpoch() - platform::statusOf(path).modifiedNs / 1'000'000;
}

/// Two processes that both find a lock stale must not delete the one that the quicker then makes.
void breakLock(const Folder &folder, const QString &path, const LockState &stale)
{
    constexpr int guardStaleAfterMs = 1'000;
    const Result<QString> guardPath = folder.locate(lockFile + ".break");
    if (!guardPath)
        return;
    QLockFile guard(*guardPath);
    guard.setStaleLockTime(guardStaleAfterMs);
    if (!guard.tryLock())
        return;
    if (const std::optional<LockState> now = lockState(folder);
        now && now->content == stale.content)
        QFile::remove(path);
}

} // namespace

std::optional<LockState> lockState(const Folder &folder)
{
    const Result<std::optional<QByteArray>> bytes = readIn(folder, lockFile);
    if (!bytes || !*bytes)
        return std::nullopt;
    const QJsonDocument json = parseJson(**bytes);
    const QJsonValue beat = json["heartbeatAt"].isDouble() ? json["heartbeatAt"] : json["time"];
    const qint64 fileAge = ageOfFile(folder.path() + '/' + lockFile);
    const qint64 age =
        beat.isDouble() ? QDateTime::currentMSecsSinceEpoch() - qMax(0, beat.toInteger()) : fileAge;

    LockState state{**bytes, json["pid"].toInteger(), json["token"].toString()};
    // pactx creates its lock first and fills it a moment later.
    constexpr qint64 fillingMs = 200;
    const bool isBeingFilled = state.content.isEmpty() && qAbs(fileAge) < fillingMs;
    state.isStale =
        json.isObject()
            ? qAbs(age) > staleAfterMs || (state.pid != 0 && !platform::isProcessAlive(state.pid))
            : !isBeingFilled;
    return state;
}

Lock::Lock(Folder folder, QString path)
    : m_folder(std::move(folder)),
      m_path(std::move(path)),
      m_token(QUuid::createUuid().toString(QUuid::WithoutBraces)),
      m_createdAt(QDateTime::currentMSecsSinceEpoch())
{}

Lock::~Lock()
{
    if (!m_heart)
        return;
    m_released.release();
    m_heart->wait();
    if (check())
        QFile::remove(m_path);
}

Result<std::unique_ptr<Lock>> Lock::acquire(const Folder &folder, const Progress &progress)
{
    CAIRN_ASSIGN(const QString path, folder.locate(lockFile));
    if (const QString parent = QFileInfo(path).path(); !QDir().mkpath(parent))
        return writeError(parent, qt_error_string());

    std::unique_ptr<Lock> lock(new Lock(folder, path));
    LockState holder;
    QElapsedTimer waited;
    for (waited.start(); !waited.hasExpired(patienceMs); QThread::msleep(retryMs)) {
        CAIRN_TRY(progress.check());
        if (const std::optional<LockState> state = lockState(folder)) {
            if (state->token != std::exchange(holder, *state).token)
                waited.restart();
            if (!state->isStale)
                continue;
            breakLock(folder, path, *state);
        }
        CAIRN_ASSIGN(const bool isOurs, lock->tryToCreate());
        if (isOurs) {
            lock->m_heart.reset(QThread::create(&Lock::beatUntilReleased, lock.get()));
            lock->m_heart->start();
            return lock;
        }
    }
    return Error{ErrorCode::Busy, Tr::tr("the memory is locked by process %1").arg(holder.pid)};
}

Result<void> Lock::check() const
{
    if (const std::optional<LockState> state = lockState(m_folder);
        state && state->token == m_token)
        return {};
    return Error{ErrorCode::Busy, Tr::tr("another process has taken over the lock on the memory")};
}

QByteArray Lock::content() const
{
    JsonWriter json;
    json.beginObject().member("pid", QCoreApplication::applicationPid()).member("token", m_token);
    json.member("createdAt", m_createdAt)
        .member("heartbeatAt", QDateTime::currentMSecsSinceEpoch());
    return json.endObject().take();
}

// pactx deletes a lock that is empty, so the file gets its name only when it is whole.
// QTemporaryFile::rename() is atomic and never overwrites.
Result<bool> Lock::tryToCreate()
{
    const QByteArray json = content();
    QTemporaryFile file(QString("%1.%2.%3.XXXXXX.tmp")
                            .arg(m_path, QString::number(QCoreApplication::applicationPid()),
                                 QString::number(m_createdAt)));
    if (!file.open() || file.write(json) != json.size() || !file.flush())
        return writeError(m_path, file.errorString());
    file.setPermissions(file.permissions() | QFile::ReadGroup | QFile::ReadOther);
    if (file.rename(m_path)) {
        file.setAutoRemove(false);
        return true;
    }
    // The holder may be gone by now, so only a repeated failure with no lock in sight is an error.
    constexpr int mostUnexplained = 20;
    m_unexplainedFailures = lockState(m_folder) ? 0 : m_unexplainedFailures + 1;
    if (m_unexplainedFailures > mostUnexplained)
        return writeError(m_path, file.errorString());
    return false;
}

void Lock::beatUntilReleased()
{
    while (!m_released.tryAcquire(1, heartbeatMs) && check()) {
        // A missed beat is no harm until several are, and check() then tells.
        [[maybe_unused]] const Result<void> beaten = writeIn(m_folder, {{lockFile, {}, content()}});
    }
}

} // namespace cairn::memory

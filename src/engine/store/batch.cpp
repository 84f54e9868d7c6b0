#include "batch.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/base/tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <QUuid>

namespace cairn {
namespace {

const QString lockSuffix = QStringLiteral(".lock");

/// Qt never breaks the lock of a living process. Age matters only for one that was killed before
/// it could write its id into the file.
constexpr int unsignedLockMs = 1000;

Result<std::unique_ptr<QLockFile>> sweepLockOf(const Store &store)
{
    const QString path = store.path() + "/sweep" + lockSuffix;
    CAIRN_TRY(refuseLink(path));
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(unsignedLockMs);
    return lock;
}

Result<void> waitForSweep(const Store &store)
{
    CAIRN_ASSIGN(const std::unique_ptr<QLockFile> lock, sweepLockOf(store));
    if (QFile::exists(lock->fileName()) && !lock->lock())
        return writeError(lock->fileName(), qt_error_string());
    return {};
}

/// A batch holds its lock before its folder exists and until it is gone, so a folder whose lock
/// can be taken belongs to no living process. Returns whether any batch is still open.
bool clearAbandonedBatches(const QString &staging)
{
    bool isAnyOpen = false;
    QSet<QString> names;
    for (const QString &entry :
         QDir(staging).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::NoSymLinks))
        names += entry.section('.', 0, 0);
    for (const QString &name : names) {
        const QString folder = staging + '/' + name;
        QLockFile lock(folder + lockSuffix);
        lock.setStaleLockTime(unsignedLockMs);
        if (!refuseLink(folder) || !refuseLink(folder + lockSuffix))
            continue;
        if (lock.tryLock())
            QDir(folder).removeRecursively();
        else
            isAnyOpen = true;
    }
    return isAnyOpen;
}

} // namespace

Batch::Batch(Store store, const QString &folder)
    : m_store(std::move(store)), m_folder(folder), m_lock(folder + lockSuffix)
{}

Result<std::unique_ptr<Batch>> Batch::begin(const Store &store)
{
    CAIRN_ASSIGN(const QString staging, store.folder("tmp"));
    clearAbandonedBatches(staging);

    std::unique_ptr<Batch> batch(
        new Batch(store, staging + '/' + QUuid::createUuid().toString(QUuid::Id128)));
    if (!batch->m_lock.tryLock())
        return writeError(batch->m_folder + lockSuffix, qt_error_string());
    CAIRN_TRY(waitForSweep(store));
    CAIRN_TRY(makePrivateFolder(batch->m_folder));
    return batch;
}

Batch::~Batch()
{
    QDir(m_folder).removeRecursively();
}

bool Batch::needs(const ObjectId &id)
{
    if (m_known.contains(id))
        return false;
    if (!m_store.isIntact(id))
        return true;
    m_known += id;
    return false;
}

Result<void> Batch::stage(const QString &path,
                          const std::function<Result<void>(const Write &)> &produce)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered,
                   QFile::ReadOwner))
        return writeError(m_store.path(), file.errorString());
    qint64 size = 0;
    const Result<void> written = produce([&](QByteArrayView part) -> Result<void> {
        size += part.size();
        if (size > limits::objectBytes)
            return tooLargeError(Tr::tr("an object of the pack"), limits::objectBytes);
        if (!writeAll(file, part))
            return writeError(m_store.path(), file.errorString());
        return {};
    });
    if (!written)
        file.remove();
    return written;
}

Result<ObjectId> Batch::put(QByteArrayView bytes)
{
    const ObjectId id = ObjectId::of(bytes);
    if (needs(id)) {
        CAIRN_TRY(stage(stagedPath(id), [bytes](const Write &write) { return write(bytes); }));
        m_known += id;
        m_staged += id;
    }
    return id;
}

Result<ObjectId> Batch::putInParts(const std::function<Result<void>(const Write &)> &produce)
{
    const QString unnamed = m_folder + "/unnamed";
    Sha256 hash;
    CAIRN_TRY(stage(unnamed, [&](const Write &write) {
        return produce([&](QByteArrayView part) {
            hash.add(part);
            return write(part);
        });
    }));

    const ObjectId id = hash.result();
    if (!needs(id)) {
        QFile::remove(unnamed);
        return id;
    }
    CAIRN_TRY(platform::replaceFile(unnamed, stagedPath(id)));
    m_known += id;
    m_staged += id;
    return id;
}

void Batch::addPack(const ObjectId &manifest)
{
    m_packs += manifest;
    m_stagedForPacks = m_staged.size();
}

void Batch::dropUnfinishedPack()
{
    while (m_staged.size() > m_stagedForPacks) {
        const ObjectId id = m_staged.takeLast();
        m_known.remove(id);
        QFile::remove(stagedPath(id));
    }
}

Result<void> Batch::commit()
{
    CAIRN_TRY(publishObjects());
    CAIRN_TRY(registerPacks());
    m_staged.clear();
    m_stagedForPacks = 0;
    m_packs.clear();
    return {};
}

Result<void> Batch::publishObjects()
{
    // ctx trusts any object whose name exists, so bytes reach the disk before they get their name.
    CAIRN_TRY(platform::syncToDisk(m_staged.size(),
                                   [this](qsizetype i) { return stagedPath(m_staged[i]); }));

    // Objects that were found in place count too: whoever moved them there may not have synced yet.
    QSet<QString> prefixes;
    for (const ObjectId &id : std::as_const(m_known))
        prefixes += id.hex().first(2);
    CAIRN_ASSIGN(const QString objects, m_store.folder("objects"));
    QStringList folders = {objects};
    for (const QString &prefix : prefixes) {
        CAIRN_ASSIGN(folders.emplace_back(), m_store.folder("objects/" + prefix));
    }
    for (const ObjectId &id : std::as_const(m_staged)) {
        const QString path = m_store.objectPath(id);
        if (platform::replaceFile(stagedPath(id), path))
            continue;
        if (platform::statusOf(path).kind == platform::FileKind::Folder)
            QDir(path).removeRecursively();
        CAIRN_TRY(platform::replaceFile(stagedPath(id), path));
    }
    return platform::syncToDisk(folders);
}

Result<void> Batch::registerPacks()
{
    CAIRN_ASSIGN(const QString registry, m_store.folder("packs"));
    QStringList written = {registry};
    for (const ObjectId &pack : std::as_const(m_packs)) {
        if (m_store.hasPack(pack))
            continue;
        QFile entry(m_folder + "/entry");
        const QByteArray ref = pack.ref().toLatin1();
        if (!entry.open(QIODevice::WriteOnly | QIODevice::Unbuffered,
                        QFile::ReadOwner | QFile::WriteOwner)
            || !writeAll(entry, ref))
            return writeError(m_store.path(), entry.errorString());
        entry.close();
        CAIRN_TRY(platform::replaceFile(entry.fileName(), m_store.packPath(pack)));
        written += m_store.packPath(pack);
    }
    return platform::syncToDisk(written);
}

Result<std::unique_ptr<QLockFile>> lockForSweep(const Store &store, const Progress &progress)
{
    CAIRN_ASSIGN(const QString staging, store.folder("tmp"));
    CAIRN_ASSIGN(std::unique_ptr<QLockFile> lock, sweepLockOf(store));
    // Each side takes its own lock and then looks for the other's. The sweep is the one that gives
    // way, so a writer with several batches is never left waiting on itself.
    for (const QDeadlineTimer patience(std::chrono::minutes(2)); !patience.hasExpired();) {
        CAIRN_TRY(progress.check());
        if (lock->tryLock() && !clearAbandonedBatches(staging))
            return lock;
        if (lock->error() == QLockFile::PermissionError || lock->error() == QLockFile::UnknownError)
            return writeError(lock->fileName(), qt_error_string());
        lock->unlock();
        constexpr int pauseMs = 50;
        QThread::msleep(pauseMs);
    }
    return Error{ErrorCode::Busy,
                 Tr::tr("something is still writing to the store; try again when it has finished")};
}

} // namespace cairn

#include "tracker.h"

#include "publication.h"

#include "engine/base/files.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QLockFile>
#include <QThread>

namespace cairn::library {
namespace {

constexpr int waitingStepMs = 100;

/// A lock that is held for as long as its process lives, however long that is.
struct ProcessLock : QLockFile
{
    explicit ProcessLock(const QString &path) : QLockFile(path) { setStaleLockTime(0); }
};

QString followerLock(const QString &root)
{
    return root + "/tracker.lock";
}

// A file instead of a signal: it works everywhere, and cannot hit a process that reused the id.
QString stopRequest(const QString &root)
{
    return root + "/tracker.stop";
}

Error lockError(const QString &root)
{
    return {ErrorCode::Io,
            Tr::tr("cannot make a lock file in %1").arg(QDir::toNativeSeparators(root))};
}

} // namespace

QJsonObject SyncReport::toJson() const
{
    QJsonObject json = folder.toJson();
    json["added"] = added;
    json["changed"] = changed;
    json["deleted"] = deleted;
    json["deletions_held"] = deletionsHeld;
    json["skipped"] = preview.toJson().value("skipped");
    return json;
}

Result<Preview> Tracker::preview(const TrackedFolder &folder, const Progress &progress) const
{
    CAIRN_ASSIGN(const std::unique_ptr<Source> source, m_opener(folder, m_root));
    CAIRN_ASSIGN(const SourceScan scan, source->scan(progress));
    return Survey().run(*source, scan, folder.prefix, allowedSecretsOf(m_root), {}, progress);
}

Result<void> Tracker::syncFolder(const Library &target, SyncReport &report,
                                 const Progress &progress)
{
    const TrackedFolder &folder = report.folder;
    Memory &memory = m_memories[folder.prefix + '\n' + folder.location];
    Publication publication(target, folder.prefix);
    CAIRN_TRY(publication.start(memory.held));

    if (!folder.isRemoved) {
        CAIRN_ASSIGN(const std::unique_ptr<Source> source, m_opener(folder, m_root));
        const Result<SourceScan> scan = source->scan(progress);
        if (scan) {
            CAIRN_TRY(publication.prepareFor(*scan));
            CAIRN_ASSIGN(report.preview,
                         memory.survey.run(*source, *scan, folder.prefix, allowedSecretsOf(m_root),
                                           publication.receiver(), progress));
        } else if (scan.error().code == ErrorCode::NotFound) {
            report.preview.skipped += {{}, Skip::Unreadable, scan.error().message};
        } else {
            return scan.error();
        }
    } else if (const Result<std::unique_ptr<Source>> unused = m_opener(folder, m_root)) {
        (*unused)->discard();
    }
    return publication.finish(report);
}

Result<QList<SyncReport>> Tracker::sync(const Library &target, const Progress &progress,
                                        Which which)
{
    CAIRN_TRY(makePrivateFolder(m_root));
    ProcessLock lock(m_root + "/sync.lock");
    while (!lock.tryLock(waitingStepMs)) {
        if (lock.error() != QLockFile::LockFailedError)
            return lockError(m_root);
        CAIRN_TRY(progress.check());
    }

    using enum FolderHealth::Outcome;
    CAIRN_ASSIGN(const QList<TrackedFolder> folders, m_folders.all());
    QList<SyncReport> reports;
    for (const TrackedFolder &folder : folders) {
        if (which == Which::Due && !folder.isDue(QDateTime::currentDateTimeUtc()))
            continue;
        SyncReport report{.folder = folder};
        const Result<void> synced = syncFolder(target, report, progress);
        if (!synced && synced.error().code == ErrorCode::Cancelled)
            return synced.error();
        FolderHealth &health = report.folder.health;
        health.lastAttempt = QDateTime::currentDateTimeUtc();
        health.problem = synced ? report.preview.problem() : synced.error().message;
        health.outcome = !synced ? Failed : health.problem.isEmpty() ? Success : Incomplete;
        if (health.outcome == Success)
            health.lastSuccess = health.lastAttempt;
        CAIRN_TRY(m_folders.record(report.folder));
        reports += report;
    }
    return reports;
}

Result<void> Tracker::follow(const Following &following, const Progress &progress)
{
    CAIRN_TRY(makePrivateFolder(m_root));
    if (followerOf(m_root))
        return Error{ErrorCode::AlreadyExists, Tr::tr("the tracker is already running")};
    QFile::remove(stopRequest(m_root));
    ProcessLock lock(followerLock(m_root));
    if (!lock.tryLock(10 * waitingStepMs)) // followerOf() may hold it for a moment.
        return lockError(m_root);

    QDeadlineTimer nextLook(0);
    bool wasAsked = false;
    const Progress until{progress.onAdvance, [&] {
                             if (nextLook.hasExpired()) {
                                 wasAsked = wasAsked || QFile::exists(stopRequest(m_root));
                                 nextLook.setRemainingTime(waitingStepMs);
                             }
                             return wasAsked || !progress.check();
                         }};
    while (until.check()) {
        const Result<std::shared_ptr<const Library>> target = following.target();
        const Result<QList<SyncReport>> reports =
            target ? sync(**target, until, Which::Due) : target.error();
        if (following.onSync && (reports || reports.error().code != ErrorCode::Cancelled))
            following.onSync(reports);
        for (const QDeadlineTimer pause(following.interval); !pause.hasExpired() && until.check();)
            QThread::msleep(ulong(qMin<qint64>(waitingStepMs, pause.remainingTime())));
    }
    QFile::remove(stopRequest(m_root));
    return {};
}

std::optional<qint64> Tracker::followerOf(const QString &root)
{
    ProcessLock lock(followerLock(root));
    qint64 process = 0;
    // Taking the lock is what tells a live holder from one that crashed.
    if (!lock.getLockInfo(&process, nullptr, nullptr) || lock.tryLock(0))
        return {};
    return process;
}

Result<void> Tracker::stopFollower(const QString &root)
{
    return writeFile(stopRequest(root), {});
}

} // namespace cairn::library

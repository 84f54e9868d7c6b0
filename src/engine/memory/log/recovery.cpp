#include "recovery.h"

#include "disk.h"
#include "undo.h"

#include "engine/base/platform.h"
#include "engine/base/tr.h"

#include <QDir>

namespace cairn::memory {
namespace {

QList<LogEntry> newestFirst(const QList<LogEntry> &log)
{
    return {log.rbegin(), log.rend()};
}

Result<void> setLogStatus(const Folder &folder, const QString &path, LogStatus status)
{
    CAIRN_ASSIGN(const FileChange change, statusChange(folder, path, status));
    return writeIn(folder, {change});
}

/// Moves a file into the quarantine with another suffix, over nothing that is there.
Result<QString> quarantine(const Folder &folder, const QString &path, const QString &suffix)
{
    CAIRN_ASSIGN(const QString place, folder.locate(quarantineFolder));
    const QString stem = QFileInfo(path).completeBaseName();
    QString name = stem + suffix;
    for (int copy = 2; platform::statusOf(place + '/' + name).kind != platform::FileKind::Missing;
         ++copy)
        name = stem + '-' + QString::number(copy) + suffix;
    QDir().mkpath(place);
    CAIRN_TRY(platform::replaceFile(folder.path() + '/' + path, place + '/' + name));
    return quarantineFolder + '/' + name;
}

/// Each step can be repeated, and the status changes last, so this too may be interrupted.
Result<QStringList> writeUndo(const Folder &folder, const QString &path, const Manifest &manifest,
                              const Undo &undo)
{
    QStringList done = {Tr::tr("Undid the interrupted change %1").arg(manifest.hash.left(8))};
    QList<FileChange> changes = undo.changes();
    for (const FileChange &change : std::as_const(changes)) {
        if (!undo.unexplained().contains(change.path))
            continue;
        CAIRN_ASSIGN(const QString kept, keepAside(folder, change.path, *change.before));
        done += Tr::tr("Kept a copy of %1 as %2").arg(change.path, kept);
    }
    for (const QString &conflict : undo.conflicts())
        done += Tr::tr("Left %1 as it is, because it was edited since").arg(conflict);
    for (const QString &target : manifest.targets) {
        if (const Result<FileChange> revived =
                statusChange(folder, manifestPath(target), LogStatus::Committed))
            changes += *revived;
    }
    CAIRN_TRY(writeIn(folder, changes));
    CAIRN_TRY(setLogStatus(folder, path, LogStatus::RolledBack));
    return done;
}

Result<Undo> undoOnDisk(const Folder &folder, const Manifest &manifest)
{
    QList<Problem> unreadable;
    Undo undo(folder, readMemoryFiles(folder, unreadable));
    CAIRN_TRY(undo.takeBack(manifest));
    return undo;
}

Result<QStringList> recoverOne(const Folder &folder, const LogEntry &entry)
{
    if (!entry.status) {
        CAIRN_ASSIGN(const QString kept, quarantine(folder, entry.path, ".corrupt"));
        return QStringList{Tr::tr("Moved a damaged transaction log to %1").arg(kept)};
    }
    const Result<Manifest> manifest = readManifest(folder, entry.path);
    const Result<Undo> undo = manifest ? undoOnDisk(folder, *manifest) : manifest.error();
    if (undo && undo->conflicts().isEmpty())
        return writeUndo(folder, entry.path, *manifest, *undo);
    if (!undo && undo.error().code == ErrorCode::Io)
        return undo.error();
    CAIRN_TRY(
        setLogStatus(folder, entry.path, undo ? LogStatus::RecoveryRequired : LogStatus::Failed));
    const Error cause = undo ? handEditError(undo->conflicts().first()) : undo.error();
    return QStringList{Tr::tr("An interrupted change cannot be undone: %1").arg(cause.message)};
}

} // namespace

std::optional<Error> blockage(const Folder &folder, const QList<LogEntry> &log)
{
    QStringList paths = listIn(folder, quarantineFolder, ".corrupt");
    for (const LogEntry &entry : log) {
        if (!entry.isSettled() && !entry.isPending())
            paths += entry.path;
    }
    if (paths.isEmpty())
        return std::nullopt;
    return Error{
        ErrorCode::Conflict,
        Tr::tr("the memory is blocked by an interrupted change (%1); “doctor --fix” repairs it")
            .arg(paths.first())};
}

Files withoutPending(const Folder &folder, const QList<LogEntry> &log, const Files &files)
{
    Undo undo(folder, files);
    for (const LogEntry &entry : newestFirst(log)) {
        if (!entry.isPending())
            continue;
        const Result<Manifest> manifest = readManifest(folder, entry.path);
        if (!manifest || !undo.takeBack(*manifest))
            return files;
    }
    return undo.files();
}

Result<QStringList> recoverLog(const Folder &folder, const QList<LogEntry> &log)
{
    QStringList done;
    for (const LogEntry &entry : newestFirst(log)) {
        if (entry.status && !entry.isPending())
            continue;
        CAIRN_ASSIGN(const QStringList steps, recoverOne(folder, entry));
        done += steps;
    }
    return done;
}

Result<QStringList> unblock(const Folder &folder)
{
    QStringList done;
    QStringList unusable = listIn(folder, quarantineFolder, ".corrupt");
    for (const LogEntry &entry : newestFirst(readLog(folder))) {
        const Result<Manifest> manifest = readManifest(folder, entry.path);
        if (manifest && entry.isSettled())
            continue;
        const Result<Undo> undo = manifest ? undoOnDisk(folder, *manifest) : manifest.error();
        if (!undo) {
            unusable += entry.path;
            continue;
        }
        CAIRN_ASSIGN(const QStringList steps, writeUndo(folder, entry.path, *manifest, *undo));
        done += steps;
    }
    for (const QString &path : std::as_const(unusable)) {
        CAIRN_ASSIGN(const QString kept, quarantine(folder, path, ".kept"));
        done += Tr::tr("Set aside a transaction log that cannot be used, as %1").arg(kept);
    }
    return done;
}

} // namespace cairn::memory

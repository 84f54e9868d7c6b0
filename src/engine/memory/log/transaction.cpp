#include "transaction.h"

#include "disk.h"
#include "ledger.h"
#include "recovery.h"

#include "engine/memory/rewrite.h"

#include <algorithm>

namespace cairn::memory {
namespace {

/// The log belongs to one machine, and a folder made by pactx has no rule that says so.
Result<void> hideLogFromGit(const Folder &folder)
{
    const QString rule = logFolder + "/.gitignore";
    CAIRN_ASSIGN(const std::optional<QByteArray> present, readIn(folder, rule));
    return present ? Result<void>() : writeIn(folder, {{.path = rule, .after = "*\n"}});
}

} // namespace

Transaction::Transaction(Folder folder, Progress progress, std::unique_ptr<Lock> lock)
    : m_folder(std::move(folder)),
      m_progress(std::move(progress)),
      m_lock(std::move(lock)),
      m_time(QDateTime::currentDateTimeUtc())
{}

Result<Transaction> Transaction::begin(const Folder &folder, const Progress &progress,
                                       const Memory &earlier)
{
    CAIRN_ASSIGN(std::unique_ptr<Lock> lock, Lock::acquire(folder, progress));
    Transaction transaction(folder, progress, std::move(lock));
    const QList<LogEntry> log = readLog(folder);
    CAIRN_TRY(recoverLog(folder, log));
    removeLeftovers(folder);
    CAIRN_ASSIGN(transaction.m_memory, folder.load(earlier));
    const Memory &memory = transaction.m_memory;
    if (memory.blocked)
        return *memory.blocked;
    CAIRN_TRY(requireEditable(memory, ledgerFile));

    if (!log.isEmpty())
        transaction.m_time = qMax(transaction.m_time, log.last().createdAt.addMSecs(1));
    if (!memory.ledger.isEmpty())
        transaction.m_time = qMax(transaction.m_time, memory.ledger.last().appliedAt);
    return transaction;
}

void Transaction::coverWhatPactxExpects(Manifest &manifest) const
{
    const std::optional<QByteArray> requirements = bytesAt(m_memory.files, requirementsFile);
    const bool isCovered =
        std::ranges::count(manifest.files, requirementsFile, &FileChange::path) > 0;
    if (!isCovered && requirements && requirements->isValidUtf8())
        manifest.files.append({requirementsFile, requirements, requirements});
}

// An editor takes no lock, and may have saved while the new texts were being prepared.
Result<void> Transaction::checkUnchanged(const QList<FileChange> &changes) const
{
    for (const FileChange &change : changes) {
        CAIRN_ASSIGN(const std::optional<QByteArray> present,
                     readIn(m_folder, change.path, limits::memoryLogBytes));
        if (present != change.before)
            return Error{ErrorCode::Conflict,
                         Tr::tr("%1 has changed in the meantime").arg(change.path)};
    }
    return m_lock->check();
}

Result<void> Transaction::commit(Manifest manifest)
{
    QList<FileChange> changes = manifest.files;
    for (const FileChange &change : std::as_const(changes)) {
        if (change.before && !change.before->isValidUtf8())
            return Error{ErrorCode::Invalid,
                         Tr::tr("%1 is not UTF-8, so it could not be restored").arg(change.path)};
    }
    for (const QString &target : std::as_const(manifest.targets)) {
        CAIRN_ASSIGN(const FileChange mark,
                     statusChange(m_folder, manifestPath(target), LogStatus::RolledBack));
        changes += mark;
    }
    coverWhatPactxExpects(manifest);
    manifest.createdAt = m_time;
    manifest.baseRevision = m_memory.revision;

    // The manifest goes in place twice: before the files as APPLYING, and after them as COMMITTED.
    Staging staging(m_folder);
    const QByteArray logged = manifest.toJson();
    CAIRN_TRY(staging.add(manifestPath(manifest.hash), withStatus(logged, LogStatus::Applying)));
    for (const FileChange &change : std::as_const(changes))
        CAIRN_TRY(staging.add(change.path, change.after));
    CAIRN_TRY(staging.add(manifestPath(manifest.hash), withStatus(logged, LogStatus::Committed)));
    CAIRN_TRY(staging.flush());
    CAIRN_TRY(checkUnchanged(changes));

    for (const qsizetype count : {qsizetype(1), changes.size(), qsizetype(1)}) {
        Result<void> step = m_progress.check();
        if (step)
            step = staging.publish(count);
        if (!step) {
            // If this fails too, the log still says what to undo, and readers heed it.
            [[maybe_unused]] const auto undone = recoverLog(m_folder, readLog(m_folder));
            return step;
        }
    }
    // The change is made. Should this flush fail, a power cut could undo it, but only whole.
    [[maybe_unused]] const Result<void> flushed = staging.flush();
    [[maybe_unused]] const Result<void> hidden = hideLogFromGit(m_folder);
    pruneLog(m_folder, readLog(m_folder));
    return {};
}

} // namespace cairn::memory

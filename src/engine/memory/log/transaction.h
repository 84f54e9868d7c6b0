#pragma once

#include "lock.h"
#include "manifest.h"

namespace cairn::memory {

/// The one way to change the memory: all files or none, even if the process is killed.
class Transaction
{
public:
    /// Takes the lock, recovers, and reads the memory. Fails if the folder is blocked.
    static Result<Transaction> begin(const Folder &folder, const Progress &progress,
                                     const Memory &earlier = {});

    const Memory &memory() const { return m_memory; }
    /// Now, or just after the last change if the clock has gone back: order rests on it.
    const QDateTime &time() const { return m_time; }

    /// Writes `manifest.files`, and marks `manifest.targets` as rolled back.
    Result<void> commit(Manifest manifest);

private:
    Transaction(Folder folder, Progress progress, std::unique_ptr<Lock> lock);

    void coverWhatPactxExpects(Manifest &manifest) const;
    Result<void> checkUnchanged(const QList<FileChange> &changes) const;

    Folder m_folder;
    Progress m_progress;
    std::unique_ptr<Lock> m_lock;
    Memory m_memory;
    QDateTime m_time;
};

} // namespace cairn::memory

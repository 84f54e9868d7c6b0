#pragma once

#include "manifest.h"

namespace cairn::memory {

/// Works out, without writing, what the files would be if transactions had not been made.
/// Rollback, recovery and the view of an interrupted folder all rest on it.
class Undo
{
public:
    /// `files` are the memory files and ledgers as they are now.
    Undo(Folder folder, const Files &files);

    /// Call it for the newest transaction first.
    Result<void> takeBack(const Manifest &manifest);

    const Files &files() const { return m_files; }
    QList<FileChange> changes() const;
    /// Files in which later edits were kept.
    const QStringList &merged() const { return m_merged; }
    /// Files that are left as they are, because later edits could not be kept otherwise.
    const QStringList &conflicts() const { return m_conflicts; }
    /// Files restored although the manifest does not say what was written to them.
    const QStringList &unexplained() const { return m_unexplained; }

private:
    void restore(const FileChange &file);
    void takeBackOurs(const FileChange &file);
    void takeBackTheirs(const Manifest &manifest, const FileChange &file);
    void takeBackLedger(const Manifest &manifest);

    Folder m_folder;
    Files m_present;
    Files m_files;
    QStringList m_merged;
    QStringList m_conflicts;
    QStringList m_unexplained;
};

Error handEditError(const QString &path);

} // namespace cairn::memory

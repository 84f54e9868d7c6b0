#pragma once

#include "engine/git/history.h"

#include <QCache>

namespace cairn {

/// Whether `path` is relative, uses forward slashes, and cannot lead out of the folder it starts
/// in.
bool staysInside(QStringView path);

/// A project's files as they are on disk and as git has held them. Paths are relative to the
/// project, and no link is followed. For one thread at a time.
class ProjectFiles
{
public:
    /// Works without git too. Fails only with Cancelled.
    static Result<std::unique_ptr<ProjectFiles>> open(const QString &root, bool usesCache,
                                                      const Progress &progress);

    const QString &root() const { return m_root; }
    /// Null without git.
    const GitObjects *git() const { return m_git.get(); }
    const GitHistory &history() const { return m_history; }
    /// Why a repository that is there could not be read; otherwise empty.
    const QString &gitProblem() const { return m_gitProblem; }

    bool isOnDisk(const QString &path);
    /// Fails with NotFound, TooLarge, Unsafe or Io.
    Result<QByteArray> readOnDisk(const QString &path);
    /// The files that git tracks or would track; without git, those that are not hidden. Sorted.
    Result<QStringList> listOnDisk(const Progress &progress = {});
    /// The same, without the cost of reading the history.
    static Result<QStringList> list(const QString &root, const Progress &progress = {});

    std::optional<QByteArray> blob(const GitId &id);
    /// Up to `count` distinct versions from before `time`, newest first, then as many later ones.
    QList<GitVersion> versionsAround(const QString &path, qint64 time, int count) const;
    /// The earliest commit that gave `path` this text; null if none did.
    GitId commitWith(const QString &path, const QByteArray &text) const;

private:
    explicit ProjectFiles(QString root);
    bool isPlainFolder(const QString &path);

    QString m_root;
    std::unique_ptr<GitObjects> m_git;
    GitHistory m_history;
    QString m_gitProblem;
    QCache<GitId, QByteArray> m_blobs;
    QHash<QString, bool> m_plainFolders;
};

} // namespace cairn

#pragma once

#include "projectfiles.h"
#include "verdict.h"

#include "engine/runs/run.h"

namespace cairn {

/// The project's files in one commit, or in the working tree. It must not outlive `files`.
class CodeBase
{
public:
    /// A git revision, or ReplayOptions::worktree. Fails with NotFound.
    static Result<CodeBase> named(ProjectFiles &files, const QString &revision);
    /// The recorded commit; else the last one before the run, on its branch or behind HEAD; else
    /// the working tree.
    static CodeBase atStartOf(ProjectFiles &files, const Run &run);

    Base base() const;
    /// Nothing if there is no regular file at `path`.
    std::optional<QByteArray> read(const QString &path) const;

    struct File
    {
        QString path;
        bool isExecutable = false;
        qint64 bytes = 0;
    };
    /// The regular files that are small enough for read(). None is read.
    Result<QList<File>> list(const Progress &progress) const;

private:
    CodeBase(ProjectFiles &files, const GitId &commit);

    ProjectFiles *m_files;
    GitId m_commit; ///< Null for the working tree.
    GitId m_tree;
};

} // namespace cairn

#include "codebase.h"

#include "basefinder.h"
#include "replay.h"

#include "engine/base/limits.h"
#include "engine/base/platform.h"

#include <QFileInfo>

namespace cairn {
namespace {

GitId lastCommitBefore(const GitObjects &git, const QString &revision, qint64 time)
{
    GitId id = git.resolve(revision).valueOr({});
    for (std::optional<GitCommit> commit; (commit = git.commit(id));
         id = commit->parents.value(0)) {
        if (commit->time <= time)
            return id;
    }
    return {};
}

} // namespace

CodeBase::CodeBase(ProjectFiles &files, const GitId &commit)
    : m_files(&files),
      m_commit(commit),
      m_tree(commit.isNull() ? GitId() : files.git()->commit(commit).value_or(GitCommit()).tree)
{}

Result<CodeBase> CodeBase::named(ProjectFiles &files, const QString &revision)
{
    if (revision == ReplayOptions::worktree)
        return CodeBase(files, {});
    if (!files.git()) {
        return Error{ErrorCode::NotFound, files.gitProblem().isEmpty()
                                              ? Tr::tr("not a git repository: %1").arg(files.root())
                                              : files.gitProblem()};
    }
    CAIRN_ASSIGN(const GitId commit, files.git()->resolve(revision));
    return CodeBase(files, commit);
}

CodeBase CodeBase::atStartOf(ProjectFiles &files, const Run &run)
{
    GitId commit = recordedCommitOf(run, files);
    const QString branch = run.details ? run.details->branch : QString();
    for (const QString &tip :
         QStringList{"refs/heads/" + branch, "refs/remotes/origin/" + branch, "HEAD"}) {
        if (commit.isNull() && files.git() && !run.steps.isEmpty())
            commit = lastCommitBefore(*files.git(), tip, timeOfStep(run, 0));
    }
    return {files, commit};
}

Base CodeBase::base() const
{
    return m_commit.isNull() ? Base{Base::Source::WorkingTree}
                             : Base{Base::Source::Revision, m_commit.hex()};
}

std::optional<QByteArray> CodeBase::read(const QString &path) const
{
    if (!m_commit.isNull())
        return m_files->blob(m_files->git()->blobAt(m_tree, path));
    const Result<QByteArray> text = m_files->readOnDisk(path);
    return text ? std::optional(*text) : std::nullopt;
}

Result<QList<CodeBase::File>> CodeBase::list(const Progress &progress) const
{
    QList<File> files;
    if (m_commit.isNull()) {
        CAIRN_ASSIGN(const QStringList paths, m_files->listOnDisk(progress));
        for (const QString &path : paths) {
            const QString whole = m_files->root() + '/' + path;
            const platform::FileStatus status = platform::statusOf(whole);
            if (status.kind == platform::FileKind::Regular
                && status.size <= limits::sourceFileBytes)
                files += {path, QFileInfo(whole).permission(QFile::ExeOwner), status.size};
        }
        return files;
    }
    CAIRN_ASSIGN(const QList<GitChange> all, m_files->git()->changes({}, m_tree));
    for (const GitChange &file : all) {
        CAIRN_TRY(progress.check());
        const std::optional<qint64> size = m_files->git()->blobSize(file.after);
        if (size && *size <= limits::sourceFileBytes)
            files += {file.path, file.executable, *size};
    }
    return files;
}

} // namespace cairn

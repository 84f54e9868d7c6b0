#include "worktrees.h"

#include "libgit.h"

#include <QDir>

namespace cairn {
namespace {

QString folderName(const char *path)
{
    return QDir::cleanPath(QString::fromUtf8(path));
}

} // namespace

// Not through libgit2: it opens neither SHA-256 repositories nor those of another user, and it
// obeys core.worktree, with which a repository could name any folder as its top.
QString gitTopLevel(const QString &folder)
{
    QDir candidate(QDir(folder).absolutePath());
    while (!candidate.exists(".git")) {
        if (!candidate.cdUp())
            return {};
    }
    return candidate.path();
}

QStringList gitWorktrees(const QString &folder)
{
    const Result<libgit::Repository> repository = libgit::openRepository(folder);
    if (!repository)
        return {};

    QStringList folders;
    const QFileInfo common(folderName(git_repository_commondir(repository->get())));
    if (common.fileName() == ".git")
        folders += common.path();
    else if (const QString top = gitTopLevel(folder); !top.isEmpty())
        folders += top;

    git_strarray names = {};
    if (git_worktree_list(&names, repository->get()) != 0)
        return folders;
    const libgit::Handle<git_strarray, git_strarray_dispose> ownedNames(&names);
    for (size_t i = 0; i < names.count; ++i) {
        git_worktree *worktree = nullptr;
        if (git_worktree_lookup(&worktree, repository->get(), names.strings[i]) != 0)
            continue;
        const libgit::Handle<git_worktree, git_worktree_free> owned(worktree);
        folders += folderName(git_worktree_path(worktree));
    }
    folders.removeDuplicates();
    return folders;
}

} // namespace cairn

#include "projectfolders.h"

#include "recordedpath.h"

#include "engine/git/worktrees.h"

#include <QDir>

namespace cairn {

ProjectFolders::ProjectFolders(const QString &projectRoot)
{
    const QString root = QDir(projectRoot).absolutePath();
    add(root);
    // A project inside a larger repository is the same subfolder of each working tree.
    const QString inside = QDir(gitTopLevel(root)).relativeFilePath(root);
    for (const QString &worktree : gitWorktrees(root))
        add(worktree + '/' + inside);
    m_folders.removeDuplicates();
}

bool ProjectFolders::contain(const QString &cwd)
{
    auto known = m_answers.constFind(cwd);
    if (known == m_answers.cend()) {
        const bool isHere =
            QDir::isAbsolutePath(cwd) && (holds(cwd) || holds(QFileInfo(cwd).canonicalFilePath()));
        known = m_answers.insert(cwd, isHere);
    }
    return *known;
}

void ProjectFolders::add(const QString &folder)
{
    m_folders += recordedPath(folder);
    if (const QString real = QFileInfo(folder).canonicalFilePath(); !real.isEmpty())
        m_folders += recordedPath(real);
}

bool ProjectFolders::holds(const QString &folder) const
{
    const auto asPrefix = [](const QString &path) {
        return path.endsWith('/') ? path : QString(path + '/');
    };
    const QString path = asPrefix(recordedPath(folder));
    return std::ranges::any_of(m_folders, [&](const QString &own) {
        return path.startsWith(asPrefix(own), systemOfPath(own) == u"windows" ? Qt::CaseInsensitive
                                                                              : Qt::CaseSensitive);
    });
}

} // namespace cairn

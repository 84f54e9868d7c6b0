#include "workingfiles.h"

#include "gitobjects.h"
#include "libgit.h"

#include <QDirIterator>
#include <QSet>

#include <git2/sys/repository.h>

namespace cairn {
namespace {

/// A repository in memory, through which libgit2 reads the `.gitignore` files of a plain folder.
libgit::Repository standInRepository(const QString &root)
{
    libgit::start();
    git_repository *made = nullptr;
    if (git_repository_new(&made) != 0)
        return {};
    libgit::Repository repository(made);
    if (git_repository_set_workdir(made, root.toUtf8().constData(), 0) != 0)
        return {};
    return repository;
}

/// The tracked files and every folder above one.
QSet<QString> withFolders(const QStringList &tracked)
{
    QSet<QString> paths;
    for (QString path : tracked) {
        for (; !path.isEmpty() && !paths.contains(path); path.truncate(path.lastIndexOf('/')))
            paths += path;
    }
    return paths;
}

} // namespace

Result<QStringList> listWorkingFiles(const QString &root, const Progress &progress)
{
    const Result<std::unique_ptr<GitObjects>> git = GitObjects::open(root);
    const QSet<QString> tracked = withFolders(git ? (*git)->trackedPaths() : QStringList());
    // A project may lie in an ignored folder of some unrelated repository.
    const bool followsGit = git && (!tracked.isEmpty() || !(*git)->isIgnored(".gitignore"));
    const libgit::Repository standIn = followsGit ? nullptr : standInRepository(root);
    const auto isIgnored = [&](const QString &path) {
        if (followsGit)
            return (*git)->isIgnored(path);
        int ignored = 0;
        if (standIn)
            git_ignore_path_is_ignored(&ignored, standIn.get(), path.toUtf8().constData());
        return ignored != 0;
    };
    const QDir::Filters filters = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks
                                  | (followsGit ? QDir::Hidden : QDir::Filters());

    QStringList paths;
    for (QStringList folders = {QString()}; !folders.isEmpty();) {
        CAIRN_TRY(progress.check());
        const QString folder = folders.takeLast();
        for (QDirIterator entries(root + '/' + folder, filters); entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            const QString path = folder + entry.fileName();
            if (entry.fileName() == u".git"
                || (!tracked.contains(path) && (path == u".ctx" || isIgnored(path))))
                continue;
            if (!entry.isDir())
                paths += path;
            else if (!QFileInfo::exists(entry.filePath() + "/.git"))
                folders += path + '/';
        }
    }
    paths.sort();
    return paths;
}

} // namespace cairn

#include "projectfiles.h"

#include "packcache.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/git/workingfiles.h"

#include <QSet>
#include <QStringTokenizer>

namespace cairn {
namespace {

Result<GitHistory> readHistoryWithCache(const GitObjects &git, const QString &root,
                                        const Progress &progress)
{
    const ObjectId key = ObjectId::of("history");
    PackCache cache(root, "history-1");
    const QByteArray known = cache.value(key, "memo").value_or(QByteArray());
    QByteArray memo = known;
    CAIRN_ASSIGN(GitHistory history, GitHistory::read(git, &memo, progress));
    if (!memo.isSharedWith(known))
        cache.replace(key, {{"memo", memo}});
    return history;
}

QString folderOf(const QString &path)
{
    return path.left(qMax(0, path.lastIndexOf('/')));
}

} // namespace

bool staysInside(QStringView path)
{
    if (path.contains('\\') || path.contains(QChar::Null) || path.mid(1, 1) == u":")
        return false;
    for (const QStringView part : qTokenize(path, u'/')) {
        if (part.isEmpty() || part == u"." || part == u"..")
            return false;
    }
    return true;
}

ProjectFiles::ProjectFiles(QString root) : m_root(std::move(root)), m_blobs(64 * limits::MiB) {}

Result<std::unique_ptr<ProjectFiles>> ProjectFiles::open(const QString &root, bool usesCache,
                                                         const Progress &progress)
{
    std::unique_ptr<ProjectFiles> files(new ProjectFiles(root));
    const auto readGit = [&]() -> Result<void> {
        CAIRN_ASSIGN(files->m_git, GitObjects::open(root));
        CAIRN_ASSIGN(files->m_history, usesCache
                                           ? readHistoryWithCache(*files->m_git, root, progress)
                                           : GitHistory::read(*files->m_git, nullptr, progress));
        return {};
    };
    if (const Result<void> read = readGit(); !read) {
        if (read.error().code == ErrorCode::Cancelled)
            return read.error();
        files->m_git.reset();
        if (read.error().code != ErrorCode::NotFound)
            files->m_gitProblem = read.error().message;
    }
    return files;
}

bool ProjectFiles::isPlainFolder(const QString &path)
{
    for (qsizetype end = 0; end < path.size();) {
        end = path.indexOf('/', end + 1);
        end = end < 0 ? path.size() : end;
        const QString folder = path.first(end);
        auto known = m_plainFolders.constFind(folder);
        if (known == m_plainFolders.cend())
            known = m_plainFolders.insert(folder, platform::statusOf(m_root + '/' + folder).kind
                                                      == platform::FileKind::Folder);
        if (!*known)
            return false;
    }
    return true;
}

bool ProjectFiles::isOnDisk(const QString &path)
{
    return staysInside(path) && isPlainFolder(folderOf(path))
           && platform::statusOf(m_root + '/' + path).kind == platform::FileKind::Regular;
}

Result<QByteArray> ProjectFiles::readOnDisk(const QString &path)
{
    if (!staysInside(path))
        return Error{ErrorCode::Unsafe, Tr::tr("%1 is outside the project").arg(path)};
    const QString whole = m_root + '/' + path;
    if (!isOnDisk(path)) {
        // The folder may have been made since it was last looked for.
        m_plainFolders.clear();
        if (platform::statusOf(whole).kind == platform::FileKind::Missing)
            return Error{ErrorCode::NotFound, Tr::tr("no such file: %1").arg(path)};
        if (!isOnDisk(path))
            return Error{ErrorCode::Unsafe,
                         Tr::tr("%1 is not a regular file, or lies behind a link").arg(path)};
    }
    return readFile(whole, limits::sourceFileBytes);
}

Result<QStringList> ProjectFiles::list(const QString &root, const Progress &progress)
{
    return listWorkingFiles(root, progress);
}

Result<QStringList> ProjectFiles::listOnDisk(const Progress &progress)
{
    return list(m_root, progress);
}

std::optional<QByteArray> ProjectFiles::blob(const GitId &id)
{
    if (const QByteArray *held = m_blobs.object(id))
        return *held;
    std::optional<QByteArray> text = m_git ? m_git->blob(id) : std::nullopt;
    if (text)
        m_blobs.insert(id, new QByteArray(*text), text->size());
    return text;
}

QList<GitVersion> ProjectFiles::versionsAround(const QString &path, qint64 time, int count) const
{
    QList<GitVersion> versions = m_history.versionsOf(path);
    std::ranges::stable_sort(versions, {}, [time](const GitVersion &version) {
        return version.time <= time ? std::tuple(false, -version.time, version.age)
                                    : std::tuple(true, version.time, -version.age);
    });
    QSet<GitId> seen;
    std::array<int, 2> taken{};
    QList<GitVersion> nearest;
    for (const GitVersion &version : std::as_const(versions)) {
        if (!seen.contains(version.blob) && taken[version.time > time]++ < count)
            nearest += version;
        seen += version.blob;
    }
    return nearest;
}

GitId ProjectFiles::commitWith(const QString &path, const QByteArray &text) const
{
    const QList<GitVersion> versions = m_history.versionsOf(path);
    if (versions.isEmpty())
        return {};
    QList<GitId> blobs = {GitId::ofBlob(text)};
    // Git may have been told to store CRLF as LF.
    if (text.contains("\r\n"))
        blobs += GitId::ofBlob(QByteArray(text).replace("\r\n", "\n"));
    const auto found =
        std::find_if(versions.rbegin(), versions.rend(),
                     [&blobs](const GitVersion &version) { return blobs.contains(version.blob); });
    return found == versions.rend() ? GitId() : found->commit;
}

} // namespace cairn

#include "folder.h"

#include "log/disk.h"
#include "log/recovery.h"
#include "starter.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"
#include "engine/base/tr.h"
#include "engine/git/worktrees.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

namespace cairn::memory {
namespace {

const QString memoryFolderName = QStringLiteral(".ai-context");

} // namespace

Result<Folder> Folder::find(const QString &start)
{
    constexpr int mostParentsOutsideGit = 10;
    const QString top = gitTopLevel(start);
    QDir candidate(QDir(start).absolutePath());
    for (int parents = 0; !top.isEmpty() || parents <= mostParentsOutsideGit; ++parents) {
        const QString path = candidate.filePath(memoryFolderName);
        CAIRN_TRY(refuseLink(path));
        if (platform::statusOf(path).kind == platform::FileKind::Folder)
            return Folder(path);
        if (candidate.path() == top || !candidate.cdUp())
            break;
    }
    return Error{ErrorCode::NotFound,
                 Tr::tr("there is no .ai-context folder in %1 or above it")
                     .arg(QDir::toNativeSeparators(QDir(start).absolutePath()))};
}

Result<Folder> Folder::init(const QString &projectRoot)
{
    const QDir root(QDir(projectRoot).absolutePath());
    const Folder folder(root.filePath(memoryFolderName));
    if (platform::statusOf(folder.path()).kind != platform::FileKind::Missing) {
        return Error{ErrorCode::AlreadyExists,
                     Tr::tr("%1 already exists").arg(QDir::toNativeSeparators(folder.path()))};
    }
    CAIRN_ASSIGN(const Files files, starterFiles(root));

    const Folder draft(folder.path() + '.' + QUuid::createUuid().toString(QUuid::Id128) + ".tmp");
    if (!QDir().mkdir(draft.path()))
        return writeError(folder.path(), qt_error_string());
    const auto cleanUp = qScopeGuard([&draft] { QDir(draft.path()).removeRecursively(); });
    CAIRN_TRY(writeIn(draft, differences({}, files)));
    CAIRN_TRY(platform::replaceFile(draft.path(), folder.path()));
    CAIRN_TRY(platform::syncToDisk({root.path()}));
    return folder;
}

QString Folder::projectRoot() const
{
    return QFileInfo(m_path).path();
}

Result<QString> Folder::locate(const QString &relativePath) const
{
    QString place = m_path;
    for (const QString &name : relativePath.split('/')) {
        if (name.isEmpty() || name == u"." || name == u".." || name.contains('\\')
            || name.contains(':') || name.contains(QChar::Null)) {
            return Error{ErrorCode::Unsafe,
                         Tr::tr("%1 is not a path inside .ai-context").arg(relativePath)};
        }
        place += '/' + name;
        CAIRN_TRY(refuseLink(place));
    }
    return place;
}

// A writer logs before its first change and after its last. So if the log is the same before and
// after the files are read, they hold nothing but what it calls committed or pending.
Result<Memory> Folder::load(const Memory &earlier) const
{
    constexpr int mostAttempts = 100;
    if (platform::statusOf(m_path).kind != platform::FileKind::Folder)
        return Error{ErrorCode::NotFound,
                     Tr::tr("%1 is no longer there").arg(QDir::toNativeSeparators(m_path))};
    QList<LogEntry> log = readLog(*this);
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        QList<Problem> unreadable;
        const Files files = withoutPending(*this, log, readMemoryFiles(*this, unreadable));
        if (const QList<LogEntry> before = std::exchange(log, readLog(*this)); before != log)
            continue;
        Memory memory = !files.isEmpty() && files == earlier.files ? earlier : Memory::parse(files);
        memory.problems.removeIf(
            [](const Problem &at) { return at.kind == Problem::Kind::Unreadable; });
        memory.problems += unreadable;
        memory.blocked = blockage(*this, log);
        return memory;
    }
    return Error{ErrorCode::Busy, Tr::tr("%1 has changed in the meantime").arg(memoryFolderName)};
}

} // namespace cairn::memory

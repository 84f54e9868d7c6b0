#include "workspace.h"

#include "projectfiles.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"

#include <QDir>

namespace cairn {
namespace {

constexpr QFile::Permissions ownerMayWrite = QFile::ReadOwner | QFile::WriteOwner;

/// Not QDir::removeRecursively(), which changes the permissions of what a stubborn link points to.
void removeWithoutFollowing(const QString &top)
{
    QStringList folders;
    for (QStringList waiting = {top}; !waiting.isEmpty();) {
        const QString path = waiting.takeLast();
        if (platform::statusOf(path).kind != platform::FileKind::Folder) {
            QFile::remove(path);
            continue;
        }
        QFile::setPermissions(path, ownerMayWrite | QFile::ExeOwner);
        folders.prepend(path);
        for (const QString &name : QDir(path).entryList(QDir::AllEntries | QDir::Hidden
                                                            | QDir::System | QDir::NoDotAndDotDot,
                                                        QDir::Unsorted))
            waiting += path + '/' + name;
    }
    for (const QString &folder : std::as_const(folders))
        QDir().rmdir(folder);
}

Error leavesWorkspace(const QString &path)
{
    return {ErrorCode::Unsafe, Tr::tr("%1 is outside the project").arg(path)};
}

} // namespace

ScratchWorkspace::ScratchWorkspace() : m_folder(QDir::temp().filePath("cairn-replay-XXXXXX"))
{
    m_folder.setAutoRemove(false);
}

ScratchWorkspace::~ScratchWorkspace()
{
    if (m_folder.isValid())
        removeWithoutFollowing(m_folder.path());
}

Result<void> ScratchWorkspace::makeFolder(const QString &path) const
{
    if (!m_folder.isValid())
        return writeError(QDir::tempPath(), m_folder.errorString());
    if (!path.isEmpty() && !staysInside(path))
        return leavesWorkspace(path);
    QString folder = m_folder.path();
    for (const QString &name : ("files/" + path).split('/', Qt::SkipEmptyParts)) {
        folder += '/' + name;
        if (platform::statusOf(folder).kind != platform::FileKind::Folder) {
            QFile::remove(folder);
            if (!QDir().mkdir(folder))
                return writeError(folder, qt_error_string());
        }
        QFile::setPermissions(folder, ownerMayWrite | QFile::ExeOwner);
    }
    return {};
}

Result<void> ScratchWorkspace::remove(const QString &path) const
{
    if (!staysInside(path))
        return leavesWorkspace(path);
    CAIRN_TRY(makeFolder(path.section('/', 0, -2)));
    removeWithoutFollowing(this->path() + '/' + path);
    return {};
}

Result<void> ScratchWorkspace::write(const QString &path, const QByteArray &bytes,
                                     std::optional<bool> executable) const
{
    if (!staysInside(path))
        return leavesWorkspace(path);
    CAIRN_TRY(makeFolder(path.section('/', 0, -2)));
    QFile file(this->path() + '/' + path);
    const bool wasExecutable =
        platform::statusOf(file.fileName()).kind == platform::FileKind::Regular
        && file.permissions().testFlag(QFile::ExeOwner);
    removeWithoutFollowing(file.fileName());
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered,
                   executable.value_or(wasExecutable) ? ownerMayWrite | QFile::ExeOwner
                                                      : ownerMayWrite)
        || file.write(bytes) != bytes.size())
        return writeError(file.fileName(), file.errorString());
    return {};
}

} // namespace cairn

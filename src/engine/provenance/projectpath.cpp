#include "projectpath.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"
#include "engine/base/tr.h"

#include <QDir>

namespace cairn {

std::optional<QString> pathInProject(const QString &projectRoot, const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath()) + '/';
    const auto below = [&absolute](qsizetype slash) { return absolute.chopped(1).mid(slash + 1); };
    if (absolute.startsWith(projectRoot + '/'))
        return below(projectRoot.size());
    const QString root = QFileInfo(projectRoot).canonicalFilePath();
    for (qsizetype slash = absolute.indexOf('/'); slash >= 0 && !root.isEmpty();
         slash = absolute.indexOf('/', slash + 1)) {
        if (QFileInfo(absolute.first(slash + 1)).canonicalFilePath() == root)
            return below(slash);
    }
    return {};
}

Result<void> refuseLinkedFolders(const QString &projectRoot, const QString &path)
{
    for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1))
        CAIRN_TRY(refuseLink(projectRoot + '/' + path.first(slash)));
    return {};
}

Result<QByteArray> readPlainFile(const QString &path, qint64 maxBytes)
{
    const platform::FileKind kind = platform::statusOf(path).kind;
    if (kind == platform::FileKind::Regular || kind == platform::FileKind::Missing)
        return readFile(path, maxBytes);
    CAIRN_TRY(refuseLink(path));
    return Error{ErrorCode::Unsafe,
                 Tr::tr("%1 is not a plain file").arg(QDir::toNativeSeparators(path))};
}

} // namespace cairn

#include "sessionfiles.h"

#include <QFile>

namespace cairn::memory {

Result<void> writeSessionFile(const Folder &folder, const QString &path, const QByteArray &bytes)
{
    QList<FileChange> files = {{.path = path, .after = bytes}};
    // A folder made by pactx has no such rule.
    if (const QString rule = sessionsFolder + "/.gitignore";
        !QFile::exists(folder.path() + '/' + rule))
        files += {.path = rule, .after = "*\n"};
    return writeIn(folder, files);
}

} // namespace cairn::memory

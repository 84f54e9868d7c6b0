#include "folderstamp.h"

#include "engine/base/platform.h"

#include <QDirIterator>

namespace cairn {

size_t folderStamp(const QString &folder)
{
    size_t stamp = qHash(folder);
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot);
         entries.hasNext();) {
        const QString path = entries.next();
        const platform::FileStatus status = platform::statusOf(path);
        stamp += qHashMulti(0, path, status.size, status.modifiedNs);
    }
    return stamp;
}

} // namespace cairn

#include "recordedpath.h"

#include <QDir>
#include <QStringList>

namespace cairn {
namespace {

bool startsWithDrive(const QString &path)
{
    return path.size() >= 3 && path[0].isLetter() && path[1] == ':'
           && (path[2] == '/' || path[2] == '\\');
}

bool isWindowsPath(const QString &path)
{
    return startsWithDrive(path) || path.startsWith(u"\\\\") || path.startsWith(u"//");
}

// Not QDir::cleanPath(), whose result depends on the system that runs it.
QString withoutDots(const QString &path)
{
    const qsizetype rootLength = startsWithDrive(path)    ? 3
                                 : path.startsWith(u"//") ? 2
                                                          : qsizetype(path.startsWith('/'));
    QStringList parts;
    for (const QString &part : path.sliced(rootLength).split('/', Qt::SkipEmptyParts)) {
        if (part == u".." && !parts.isEmpty() && parts.last() != u"..")
            parts.removeLast();
        else if (part != u"." && (part != u".." || rootLength == 0))
            parts += part;
    }
    return path.first(rootLength).toUpper() + parts.join('/');
}

} // namespace

QString recordedPath(const QString &path, const QString &cwd)
{
    QString whole = path;
    if (isWindowsPath(path) || isWindowsPath(cwd)) {
        whole.replace('\\', '/');
        if (whole.startsWith(u"//?/UNC/"))
            whole.remove(2, 6);
        else if (whole.startsWith(u"//?/"))
            whole.remove(0, 4);
    }
    if (!whole.isEmpty() && !cwd.isEmpty() && !whole.startsWith('/') && !startsWithDrive(whole))
        whole.prepend(cwd.endsWith('/') ? cwd : cwd + '/');
    return withoutDots(whole);
}

QString systemOfPath(const QString &path)
{
    if (isWindowsPath(path))
        return QStringLiteral("windows");
    if (path.startsWith(u"/Users/") || path.startsWith(u"/Volumes/")
        || path.startsWith(u"/private/"))
        return QStringLiteral("darwin");
    if (path.startsWith(u"/home/") || path.startsWith(u"/root/"))
        return QStringLiteral("linux");
    return {};
}

} // namespace cairn

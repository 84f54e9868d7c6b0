#include "userfolders.h"

#include "objectid.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace cairn::userfolders {
namespace {

// The generic locations, since the window and the command line have different application names.
QString ourFolder(QStandardPaths::StandardLocation location)
{
    return QStandardPaths::writableLocation(location) + "/cairn";
}

QString projectKey(const QString &projectRoot)
{
    const QFileInfo root(projectRoot);
    const QString path = root.exists() ? root.canonicalFilePath() : root.absoluteFilePath();
    return "/projects/" + QFileInfo(path).fileName().left(40) + '-'
           + ObjectId::of(path.toUtf8()).hex().left(24);
}

} // namespace

QString settingsFile()
{
    return ourFolder(QStandardPaths::GenericConfigLocation) + "/settings.ini";
}

QString data()
{
    return ourFolder(QStandardPaths::GenericDataLocation);
}

QString projectData(const QString &projectRoot)
{
    return data() + projectKey(projectRoot);
}

bool isProjectData(const QString &folder)
{
    return QFileInfo(folder).dir() == QDir(data() + "/projects");
}

QString projectCache(const QString &projectRoot)
{
    return ourFolder(QStandardPaths::GenericCacheLocation) + projectKey(projectRoot);
}

} // namespace cairn::userfolders

#pragma once

#include <QString>

/// Where Cairn keeps what a project must not be able to supply. None of these creates its folder.
namespace cairn::userfolders {

QString settingsFile();
QString data();
/// Real data about one project.
QString projectData(const QString &projectRoot);
bool isProjectData(const QString &folder);
/// What can be deleted at any time and rebuilt from one project.
QString projectCache(const QString &projectRoot);

} // namespace cairn::userfolders

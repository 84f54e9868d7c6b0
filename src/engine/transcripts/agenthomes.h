#pragma once

#include <QFileInfo>

namespace cairn {

class ProjectFolders;

/// Where Claude Code and Codex keep the sessions of all projects, each of which names its folder.
QStringList sessionHomes();

// The other agents file their transcripts by project.

QString geminiHome();
QString cursorHome();
QStringList geminiFoldersOf(ProjectFolders &project);
QStringList cursorFoldersOf(const ProjectFolders &project);
QFileInfoList aiderHistoriesOf(const ProjectFolders &project);

} // namespace cairn

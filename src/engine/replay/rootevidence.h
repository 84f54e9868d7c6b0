#pragma once

#include "pathmap.h"
#include "projectfiles.h"

#include "engine/runs/content.h"

namespace cairn {

/// What is known of a project's roots before any run is read: its own folders, and corrections.
Result<PathMap> knownRoots(const QString &projectRoot);

/// The longest end of a recorded path that git has tracked or that is on disk; may be empty.
QString projectSuffix(ProjectFiles &files, const QString &recorded);

/// The paths that a run touched, and what their texts say about the folders that they lie under.
struct RunPaths
{
    QStringList touched;
    QStringList written; ///< Both names of a move, and a log's outputs, among them.
    QList<RecordedRoot> roots;
    bool isDamaged = false;
};

Result<RunPaths> weighRoots(ProjectFiles &files, const OpenRun &run, const Progress &progress);

} // namespace cairn

#pragma once

#include "additions.h"

#include "engine/replay/packcache.h"
#include "engine/replay/reconstructor.h"
#include "engine/replay/runindex.h"

namespace cairn {

/// What every run of a store added to each project file, worked out once for each pack.
class AdditionCache
{
public:
    /// The three must outlive this.
    AdditionCache(Reconstructor &project, const RunIndex &index, const ProjectFiles &files);

    /// Rebuilds the runs that are new, and those that a new mapping or more history could change.
    Result<void> catchUp(const Progress &progress);

    /// With their credits complete, earliest run first.
    Result<QList<Addition>> additionsTo(const QString &path, const Progress &progress);
    /// The paths from which runs moved a file to `path`.
    QStringList movedFrom(const QString &path) const { return m_movedFrom.values(path); }

private:
    Result<void> rebuild(const IndexedRun &run, const Progress &progress);
    QByteArray stampOf(const IndexedRun &run, bool isSettled) const;

    Reconstructor &m_project;
    const RunIndex &m_index;
    const ProjectFiles &m_files;
    PackCache m_cache;
    QMultiHash<QString, QString> m_movedFrom;
    /// Of runs with damaged objects, which are never cached: a repair would go unnoticed.
    QHash<ObjectId, QHash<QString, QByteArray>> m_uncached;
};

} // namespace cairn

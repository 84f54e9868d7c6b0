#pragma once

#include "rootevidence.h"

#include "engine/runs/catalog.h"

namespace cairn {

struct IndexedRun
{
    PackSummary summary;
    RunPaths paths;
};

/// Which of a store's runs wrote which project file: the newest pack of each, without edited forks.
class RunIndex
{
public:
    /// Reads only the packs of which the cache knows nothing, or nothing that still holds.
    static Result<RunIndex> load(const Store &store, ProjectFiles &files, const Progress &progress);

    /// Earliest first.
    const QList<IndexedRun> &runs() const { return m_runs; }
    bool contains(const ObjectId &pack) const { return m_packs.contains(pack); }
    const QSet<ObjectId> &packs() const { return m_packs; }
    int unreadablePacks() const { return m_unreadablePacks; }

    const PathMap &pathMap() const { return m_pathMap; }
    /// For each project path, positions in runs(), in order.
    const QHash<QString, QList<int>> &writers() const { return m_writers; }

private:
    void add(IndexedRun run);
    void findWriters();

    QList<IndexedRun> m_runs;
    QSet<ObjectId> m_packs;
    int m_unreadablePacks = 0;
    PathMap m_pathMap;
    QHash<QString, QList<int>> m_writers;
};

} // namespace cairn

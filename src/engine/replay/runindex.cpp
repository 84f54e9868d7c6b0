#include "runindex.h"

#include "packcache.h"

#include "engine/base/platform.h"
#include "engine/runs/pack.h"

#include <QDataStream>

namespace cairn {

// Outside the unnamed namespace, where Qt's container operators can find them.
static QDataStream &operator<<(QDataStream &out, const RecordedRoot &root)
{
    return out << root.root << root.linesSeen << root.linesFound;
}

static QDataStream &operator>>(QDataStream &in, RecordedRoot &root)
{
    return in >> root.root >> root.linesSeen >> root.linesFound;
}

namespace {

/// Changes when the project learns something about a path that the run's own evidence leaves out.
QByteArray stampOfOpenPaths(ProjectFiles &files, const RunPaths &paths)
{
    PathMap own;
    for (const RecordedRoot &root : paths.roots)
        own.add(root);
    QByteArray stamp;
    QDataStream out(&stamp, QIODevice::WriteOnly);
    for (const QString &recorded : paths.touched) {
        const QString suffix =
            own.projectPath(recorded).isEmpty() ? projectSuffix(files, recorded) : QString();
        if (!suffix.isEmpty())
            out << suffix << qint64(files.history().versionsOf(suffix).size())
                << platform::statusOf(files.root() + '/' + suffix).modifiedNs;
    }
    return stamp;
}

Result<RunPaths> cachedRunPaths(PackCache &cache, const Store &store, ProjectFiles &files,
                                const ObjectId &pack, const Progress &progress)
{
    RunPaths paths;
    if (const std::optional<QByteArray> known = cache.value(pack, "paths")) {
        QByteArray stamp;
        QDataStream in(*known);
        in >> paths.touched >> paths.written >> paths.roots >> stamp;
        if (stamp == stampOfOpenPaths(files, paths))
            return paths;
    }
    CAIRN_ASSIGN(const OpenRun run, openPack(store, pack));
    CAIRN_ASSIGN(paths, weighRoots(files, run, progress));
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << paths.touched << paths.written << paths.roots << stampOfOpenPaths(files, paths);
    if (!paths.isDamaged)
        cache.replace(pack, {{"paths", bytes}});
    return paths;
}

/// An older pack of a run is usually the start of the newest, but a session can also be saved in
/// parts, which start at different times.
void dropOutgrownPacks(QList<PackSummary> &packs)
{
    std::ranges::stable_sort(packs, {}, [](const PackSummary &pack) {
        return std::pair(pack.superseded, -pack.sourceSize);
    });
    QSet<std::pair<QString, qint64>> parts;
    QList<PackSummary> kept;
    for (const PackSummary &pack : std::as_const(packs)) {
        const std::pair part(pack.run, pack.started.unixSeconds());
        if (!pack.superseded || !parts.contains(part))
            kept += pack;
        if (!pack.edited)
            parts += part;
    }
    packs = kept;
}

} // namespace

Result<RunIndex> RunIndex::load(const Store &store, ProjectFiles &files, const Progress &progress)
{
    CAIRN_ASSIGN(Catalog catalog, Catalog::open(store));
    CAIRN_ASSIGN(PackList list, catalog.list({.withSuperseded = true}, progress));
    dropOutgrownPacks(list.packs);
    std::ranges::sort(list.packs, {}, [](const PackSummary &pack) {
        return std::tuple(pack.started.isNull() ? pack.created : pack.started, pack.created,
                          pack.pack);
    });

    RunIndex index;
    CAIRN_ASSIGN(index.m_pathMap, knownRoots(store.projectRoot()));
    PackCache cache(store.projectRoot(), "roots-1");
    for (qint64 done = 0; const PackSummary &summary : std::as_const(list.packs)) {
        CAIRN_TRY(progress.check());
        progress.advance(done++, list.packs.size());
        if (summary.edited || !summary.parent.isNull())
            continue;
        Result<RunPaths> paths = summary.damage.isEmpty()
                                     ? cachedRunPaths(cache, store, files, summary.pack, progress)
                                     : Error{ErrorCode::Damaged, summary.damage};
        if (paths)
            index.add({summary, *std::move(paths)});
        else if (paths.error().code == ErrorCode::Cancelled)
            return paths.error();
        else
            ++index.m_unreadablePacks;
    }
    cache.keepOnly(index.m_packs);
    index.findWriters();
    return index;
}

void RunIndex::add(IndexedRun run)
{
    for (const RecordedRoot &root : std::as_const(run.paths.roots))
        m_pathMap.add(root);
    m_packs += run.summary.pack;
    m_runs += std::move(run);
}

void RunIndex::findWriters()
{
    for (int i = 0; i < m_runs.size(); ++i) {
        for (const QString &recorded : std::as_const(m_runs[i].paths.written)) {
            if (const QString path = m_pathMap.projectPath(recorded);
                !path.isEmpty() && !m_writers[path].endsWith(i))
                m_writers[path] += i;
        }
    }
}

} // namespace cairn

#include "reconstructor.h"

#include "reconstruction.h"
#include "runindex.h"

#include "engine/runs/pack.h"

#include <QCache>

namespace cairn {
namespace {

constexpr int otherRunsTried = 3;
constexpr int otherRunsHeld = 16;

/// What a run's latest write before `time` left at a project path.
std::optional<QByteArray> textLeftBefore(const FileStates &states, const QString &path, qint64 time)
{
    const QList<FileTouch> &touches = states.touches();
    const auto last = std::find_if(touches.rbegin(), touches.rend(), [&](const FileTouch &touch) {
        return touch.kind != FileEffect::Kind::Read
               && states.files()[touch.file].projectPath == path
               && timeOfStep(*states.run().run, touch.step) < time;
    });
    if (last == touches.rend())
        return std::nullopt;
    const Result<QByteArray> text = states.text(last->after);
    return text ? std::optional(*text) : std::nullopt;
}

} // namespace

struct Reconstructor::Loaded
{
    std::unique_ptr<ProjectFiles> files;
    std::optional<RunIndex> index;
    std::shared_ptr<const Run> lastMapped;
    PathMap lastMap;
    /// Other runs, each rebuilt without looking at a third.
    QCache<ObjectId, std::shared_ptr<const FileStates>> others{otherRunsHeld};

    std::shared_ptr<const FileStates> otherRun(const Store &store, const ObjectId &pack,
                                               const Progress &progress)
    {
        if (const auto *held = others.object(pack))
            return *held;
        const Result<OpenRun> run = openPack(store, pack);
        if (!run)
            return {};
        BaseFinder bases(*run->run, *files, false, {});
        auto states =
            reconstructRun(*run, index->pathMap(), bases, {{}, progress.isCancelled}).valueOr({});
        if (states)
            others.insert(pack, new std::shared_ptr(states));
        return states;
    }

    OtherRuns runsOtherThan(const Store &store, const OpenRun &run, const Progress &progress)
    {
        const QString own = run.run->details ? run.run->details->id() : QString();
        return [this, &store, &run, &progress, own](const QString &path, qint64 time,
                                                    const Accept &accept) {
            const QList<int> writers = index->writers().value(path);
            int tried = 0;
            for (auto writer = writers.rbegin(); writer != writers.rend() && tried < otherRunsTried;
                 ++writer) {
                const PackSummary &other = index->runs()[*writer].summary;
                if (other.pack == run.pack || other.pack == run.run->parent
                    || (!own.isEmpty() && other.run == own) || other.started.unixSeconds() >= time)
                    continue;
                ++tried;
                const auto states = otherRun(store, other.pack, progress);
                const std::optional<QByteArray> text =
                    states ? textLeftBefore(*states, path, time) : std::nullopt;
                if (text
                    && accept({{.bytes = text, .fromRecordAlone = false},
                               {Base::Source::OtherRun, other.pack.hex()}}))
                    return true;
            }
            return false;
        };
    }
};

Reconstructor::Reconstructor(const Store &store, Scope scope)
    : m_store(store), m_scope(scope), m_loaded(std::make_unique<Loaded>())
{}

Reconstructor::~Reconstructor() = default;

Result<ProjectFiles *> Reconstructor::projectFiles(const Progress &progress)
{
    if (!m_loaded->files) {
        CAIRN_ASSIGN(m_loaded->files, ProjectFiles::open(m_store.projectRoot(),
                                                         m_scope == Scope::Project, progress));
    }
    return m_loaded->files.get();
}

Result<const RunIndex *> Reconstructor::runIndex(const Progress &progress)
{
    if (!m_loaded->index) {
        CAIRN_ASSIGN(ProjectFiles * files, projectFiles(progress));
        CAIRN_ASSIGN(m_loaded->index, RunIndex::load(m_store, *files, progress));
    }
    return &*m_loaded->index;
}

Result<PathMap> Reconstructor::pathMap(const Progress &progress)
{
    CAIRN_ASSIGN(const RunIndex *index, runIndex(progress));
    return index->pathMap();
}

Result<PathMap> Reconstructor::pathMapFor(const OpenRun &run, const Progress &progress)
{
    if (m_loaded->lastMapped == run.run)
        return m_loaded->lastMap;
    CAIRN_ASSIGN(PathMap map,
                 m_scope == Scope::Project ? pathMap(progress) : knownRoots(m_store.projectRoot()));
    if (m_scope == Scope::Project && m_loaded->index->contains(run.pack))
        return map;
    CAIRN_ASSIGN(ProjectFiles * files, projectFiles(progress));
    CAIRN_ASSIGN(const RunPaths paths, weighRoots(*files, run, progress));
    for (const RecordedRoot &root : paths.roots)
        map.add(root);
    m_loaded->lastMapped = run.run;
    m_loaded->lastMap = map;
    return map;
}

Result<std::shared_ptr<const FileStates>> Reconstructor::reconstruct(const OpenRun &run,
                                                                     const Progress &progress)
{
    CAIRN_ASSIGN(const PathMap paths, pathMapFor(run, progress));
    const bool isWide = m_scope == Scope::Project;
    BaseFinder bases(*run.run, *m_loaded->files, isWide,
                     isWide ? m_loaded->runsOtherThan(m_store, run, progress) : OtherRuns());
    return reconstructRun(run, paths, bases, progress);
}

} // namespace cairn

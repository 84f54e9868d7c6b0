#include "writtenfiles.h"

#include "engine/replay/fileaction.h"
#include "engine/replay/runindex.h"
#include "engine/runs/pack.h"

namespace cairn {

/// What is worked out once for each run.
struct WrittenFiles::Rebuilt
{
    std::shared_ptr<const FileStates> states;
    QHash<QString, FileTouch> lastChanges; ///< By project path.
    QHash<QString, ManifestFile> outputs;
};

WrittenFiles::WrittenFiles(const Store &store)
    : m_project(store), m_alone(store, Reconstructor::Scope::RunAlone)
{}

Result<std::shared_ptr<const WrittenFiles::Rebuilt>> WrittenFiles::rebuild(const OpenRun &run,
                                                                           const Progress &progress)
{
    if (const auto known = m_rebuilt.value(run.pack))
        return known;
    auto rebuilt = std::make_shared<Rebuilt>();
    CAIRN_ASSIGN(const PathMap paths, m_alone.pathMapFor(run, progress));
    CAIRN_ASSIGN(rebuilt->states, m_alone.reconstruct(run, progress));
    // A file that was rewritten since is no longer evidence for its root, but the run still wrote
    // it.
    const auto placeOf = [&](const QString &recorded) {
        const QString path = paths.projectPath(recorded);
        return path.isEmpty() ? paths.projectPathUnder(
                                    run.run->details ? run.run->details->cwd : QString(), recorded)
                              : path;
    };
    for (const FileTouch &touch : rebuilt->states->touches()) {
        if (touch.kind != FileEffect::Kind::Read && touch.kind != FileEffect::Kind::Outside)
            rebuilt->lastChanges.insert(placeOf(rebuilt->states->files()[touch.file].recordedPath),
                                        touch);
    }
    for (const ManifestFile &output : run.run->outputs)
        rebuilt->outputs.insert(placeOf(normalPath(*run.run, output.name)), output);
    if (!run.pack.isNull())
        m_rebuilt.insert(run.pack, rebuilt);
    return std::shared_ptr<const Rebuilt>(rebuilt);
}

Result<QList<WrittenFile>> WrittenFiles::leftBy(const OpenRun &run, const QString &path,
                                                const Progress &progress)
{
    QList<WrittenFile> left;
    if (path.isEmpty())
        return left;
    CAIRN_ASSIGN(const auto rebuilt, rebuild(run, progress));
    const FileStates &states = *rebuilt->states;
    int step = -1;
    if (const auto touch = rebuilt->lastChanges.constFind(path);
        touch != rebuilt->lastChanges.cend()) {
        step = touch->step;
        if (touch->reason == Reason::DamagedObject)
            return Error{ErrorCode::Damaged,
                         Tr::tr("an object of step %1 is missing or damaged").arg(step)};
        if (touch->after >= 0 && verdictOf(touch->reason) < Verdict::Diverged) {
            CAIRN_ASSIGN(const QByteArray text, states.text(touch->after));
            left += {run.pack,           step, states.files()[touch->file].recordedPath,
                     ObjectId::of(text), text, states.fileAt(touch->file, step).fromRecordAlone};
        }
    }
    const auto output = rebuilt->outputs.constFind(path);
    if (output != rebuilt->outputs.cend()
        && (left.isEmpty() || left.first().content != output->content)) {
        CAIRN_ASSIGN(const QByteArray text, run.content->read(output->content));
        left += {run.pack, step, output->name, ObjectId::of(text), text};
    }
    return left;
}

Result<QList<WrittenFile>> WrittenFiles::find(const QString &path, const ObjectId &content,
                                              const Progress &progress)
{
    CAIRN_ASSIGN(const RunIndex *index, m_project.runIndex(progress));
    QList<WrittenFile> found;
    for (const int writer : index->writers().value(path)) {
        const ObjectId &pack = index->runs()[writer].summary.pack;
        const auto known = m_rebuilt.value(pack);
        const Result<OpenRun> run =
            known ? known->states->run() : openPack(m_project.store(), pack);
        const Result<QList<WrittenFile>> left = run ? leftBy(*run, path, progress) : run.error();
        CAIRN_TRY(progress.check());
        std::ranges::copy_if(
            left.valueOr({}), std::back_inserter(found),
            [&content](const WrittenFile &file) { return file.content == content; });
    }
    return found;
}

} // namespace cairn

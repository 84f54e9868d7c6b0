#include "writtenfiles.h"

#include "engine/replay/fileaction.h"
#include "engine/replay/lines.h"
#include "engine/replay/runindex.h"
#include "engine/runs/pack.h"

#include <QSet>

namespace cairn {
namespace {

/// Whether `commit` gave `path` its text by `time`. A version is no older than those it was made
/// from, whatever its own date says.
bool wasCommittedBy(const GitHistory &history, const QString &path, const QString &commit,
                    qint64 time)
{
    QList<GitId> sources;
    for (const GitVersion &version : history.versionsOf(path)) {
        if (version.commit.hex() != commit && !sources.contains(version.blob))
            continue;
        if (version.time > time)
            return false;
        sources = version.earlier;
    }
    return true;
}

/// The file whose text a touch started from, which for a move is another.
int sourceFileOf(const FileStates &states, const FileTouch &touch)
{
    return std::ranges::find(states.touchesOf(touch.step), touch.effect, &FileTouch::effect)->file;
}

/// Whether the text that `touch` leaves may be one that the run never had. `wasInDoubt` says the
/// same of the text before it.
bool leavesTextInDoubt(const FileStates &states, const GitHistory &history, const FileTouch &touch,
                       bool wasInDoubt)
{
    if (states.fileAt(touch.file, touch.step).fromRecordAlone)
        return false;
    if (!FileEffect{touch.kind}.writes() && touch.after == touch.previous)
        return wasInDoubt;
    if (touch.reason == Reason::OtherLines)
        return true;
    if (touch.base.source == Base::Source::RunState)
        return wasInDoubt;
    const QString &path = states.files()[sourceFileOf(states, touch)].projectPath;
    return touch.base.source != Base::Source::RecordedCommit
           && !wasCommittedBy(history, path, touch.base.id,
                              timeOfStep(*states.run().run, touch.step));
}

/// Whether a step that only looked at a file found, in all of it, other lines than `written` left.
bool showsOtherText(const FileStates &states, const FileTouch &look, const FileTouch &written)
{
    return look.followsGap && look.after != look.previous
           && states.fileAt(look.file, look.step).fromRecordAlone
           && !haveSameLines(states.text(look.after).valueOr({}),
                             states.text(written.after).valueOr({}));
}

} // namespace

/// What is worked out once for each run.
struct WrittenFiles::Rebuilt
{
    std::shared_ptr<const FileStates> states;
    QHash<QString, FileTouch> lastChanges; ///< By project path.
    /// The paths at which the last change's text is a guess, or is not what the run saw afterwards.
    QSet<QString> unproven;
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
    CAIRN_ASSIGN(const ProjectFiles *files, m_alone.projectFiles(progress));
    const FileStates &states = *rebuilt->states;
    QStringList places;
    for (const RunFile &file : states.files())
        places += placeOf(file.recordedPath);
    QList<bool> inDoubt(places.size(), false);
    for (const FileTouch &touch : states.touches()) {
        const QString &path = places[touch.file];
        if (touch.kind != FileEffect::Kind::Delete)
            inDoubt[touch.file] = leavesTextInDoubt(states, files->history(), touch,
                                                    inDoubt[sourceFileOf(states, touch)]);
        if (touch.kind != FileEffect::Kind::Read && touch.kind != FileEffect::Kind::Outside)
            rebuilt->lastChanges.insert(path, touch);
        const auto written = rebuilt->lastChanges.constFind(path);
        if (written == rebuilt->lastChanges.cend() || written->file != touch.file)
            continue;
        if (touch.after == written->after && !inDoubt[touch.file])
            rebuilt->unproven.remove(path);
        else if (touch.after == written->after || showsOtherText(states, touch, *written))
            rebuilt->unproven += path;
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
        if (touch->reason == Reason::OtherResult)
            return Error{ErrorCode::Conflict,
                         Tr::tr("the pack lists another text at %1 than its own step %2 left there")
                             .arg(path, QString::number(step))};
        if (touch->after >= 0 && verdictOf(touch->reason) < Verdict::Diverged
            && !rebuilt->unproven.contains(path)) {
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

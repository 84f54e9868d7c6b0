#include "replay.h"

#include "againstcode.h"
#include "basefinder.h"
#include "commandreplay.h"
#include "toolrequest.h"

#include <QElapsedTimer>
#include <QSysInfo>

namespace cairn {
namespace {

StepKind kindOf(Action action)
{
    switch (action) {
    case Action::Read:
        return StepKind::Read;
    case Action::Write:
        return StepKind::Write;
    case Action::Command:
        return StepKind::Command;
    default:
        return StepKind::Other;
    }
}

Reason reasonWithoutFiles(const OpenRun &run, const Step &step, StepKind kind)
{
    if (kind == StepKind::Other)
        return run.run->details && !step.isToolCall() ? Reason::Message : Reason::NotReplayable;
    if (kind == StepKind::Command)
        return Reason::CommandNotRun;
    if (!mayHaveSucceeded(run, step))
        return Reason::DidNotSucceed;
    return !run.run->details && requestOf(step).path.isEmpty() ? Reason::BadParameters
                                                               : Reason::NoContent;
}

StepReplay judgeStep(const FileStates &states, int position)
{
    const Step &step = states.run().run->steps[position];
    StepReplay judged{kindOf(actionOf(*states.run().run, step))};
    const std::span<const FileTouch> touches = states.touchesOf(position);
    if (touches.empty()) {
        judged.reason = reasonWithoutFiles(states.run(), step, judged.kind);
        return judged;
    }
    judged.reason = std::ranges::max(touches, {}, [](const FileTouch &touch) {
                        return verdictOf(touch.reason);
                    }).reason;
    judged.followsGap = std::ranges::any_of(touches, &FileTouch::followsGap);
    return judged;
}

/// As ctx names them: "linux", "darwin" or "windows".
QString runningSystem()
{
    const QString kernel = QSysInfo::kernelType();
    return kernel == u"winnt" ? "windows" : kernel;
}

QString systemName(const QString &recorded)
{
    static const QHash<QString, QString> names{
        {"darwin", "macOS"}, {"linux", "Linux"}, {"windows", "Windows"}};
    return names.value(recorded, recorded);
}

void noteEnvironment(Replay &replay, const ProjectFiles &files)
{
    const Run &run = *replay.states->run().run;
    if (!run.environment.os.isEmpty() && run.environment.os != runningSystem())
        replay.drift += {ReplayDrift::Kind::Environment, "os", run.environment.os, runningSystem()};
    if (run.details && !run.details->commit.isEmpty() && recordedCommitOf(run, files).isNull())
        replay.drift += {ReplayDrift::Kind::MissingCommit, run.details->commit};
}

Result<void> noteDamage(Replay &replay, const Progress &progress)
{
    const OpenRun &open = replay.states->run();
    QSet<ObjectId> damaged;
    for (const ObjectId &id : open.run->objects()) {
        CAIRN_TRY(progress.check());
        if (!open.content->read(id))
            damaged += id;
    }
    for (int i = 0; i < replay.steps.size(); ++i) {
        const Step &step = open.run->steps[i];
        const auto isDamaged = [&damaged](const FileEffect &effect) {
            return damaged.contains(effect.before) || damaged.contains(effect.after)
                   || damaged.contains(effect.change);
        };
        if (damaged.contains(step.output) || damaged.contains(step.command)
            || std::ranges::any_of(step.effects, isDamaged))
            replay.steps[i].reason = Reason::DamagedObject;
    }
    QSet<ObjectId> named;
    for (const ManifestFile &input : open.run->inputs) {
        if (damaged.contains(input.content)) {
            replay.drift += {ReplayDrift::Kind::MissingInput, input.name, input.content.ref()};
            named += input.content;
        }
    }
    QList<ObjectId> others = (damaged - named).values();
    std::ranges::sort(others);
    for (const ObjectId &id : std::as_const(others))
        replay.drift += {ReplayDrift::Kind::MissingObject, id.hex(), id.ref()};
    return {};
}

Fidelity fidelityOf(const Replay &replay)
{
    // Such a write did not apply to other code, though a gap may be to blame.
    const auto isExcusedWrite = [](const FileTouch &touch) {
        return touch.reason == Reason::OutsideChange && touch.kind != FileEffect::Kind::Read
               && touch.kind != FileEffect::Kind::Outside;
    };
    bool isDegraded = (!replay.steps.isEmpty() && replay.reExecuted() == 0)
                      || std::ranges::any_of(replay.states->touches(), isExcusedWrite);
    for (int i = 0; i < replay.steps.size(); ++i) {
        if (replay.steps[i].verdict() < Verdict::Diverged)
            continue;
        if (replay.states->run().run->steps[i].deterministic)
            return Fidelity::Failed;
        isDegraded = true;
    }
    const auto isDamage = [](const ReplayDrift &drift) {
        return drift.kind == ReplayDrift::Kind::MissingInput
               || drift.kind == ReplayDrift::Kind::MissingObject;
    };
    return isDegraded || std::ranges::any_of(replay.drift, isDamage) ? Fidelity::Degraded
                                                                     : Fidelity::Exact;
}

} // namespace

int Replay::count(Verdict verdict) const
{
    return int(std::ranges::count(steps, verdict, &StepReplay::verdict));
}

int Replay::reExecuted() const
{
    return count(Verdict::Matched) + count(Verdict::Diverged)
           + int(std::ranges::count(steps, Reason::Contradiction, &StepReplay::reason));
}

QString Replay::summary() const
{
    //: %1 is Exact, Degraded or Failed
    return Tr::tr("%1; %L2 of %Ln step(s) re-executed", nullptr, int(steps.size()))
        .arg(describe(fidelity))
        .arg(reExecuted());
}

Result<Replay> replayRun(Reconstructor &project, const OpenRun &run, const ReplayOptions &options,
                         const Progress &progress)
{
    QElapsedTimer timer;
    timer.start();
    CAIRN_ASSIGN(ProjectFiles * files, project.projectFiles(progress));
    std::optional<CodeBase> otherCode;
    if (!options.against.isEmpty()) {
        CAIRN_ASSIGN(otherCode, CodeBase::named(*files, options.against));
    }

    Replay replay;
    CAIRN_ASSIGN(const PathMap paths, project.pathMapFor(run, progress));
    CAIRN_ASSIGN(replay.states, project.reconstruct(run, progress));
    if (otherCode) {
        CAIRN_ASSIGN(replay.states,
                     reconstructAgainst(*replay.states, paths, *otherCode,
                                        CodeBase::atStartOf(*files, *run.run), progress));
        replay.against =
            otherCode->base().id.isEmpty() ? ReplayOptions::worktree : otherCode->base().id;
    }
    for (int step = 0; step < run.run->steps.size(); ++step)
        replay.steps += judgeStep(*replay.states, step);
    noteEnvironment(replay, *files);
    CAIRN_TRY(noteDamage(replay, progress));
    if (!options.approvedCommands.isEmpty())
        CAIRN_TRY(replayCommands(replay, options, paths,
                                 otherCode ? *otherCode : CodeBase::atStartOf(*files, *run.run),
                                 progress));

    replay.fidelity = fidelityOf(replay);
    replay.duration = std::chrono::nanoseconds(timer.nsecsElapsed());
    return replay;
}

const char *nameOf(Fidelity fidelity)
{
    return std::array{"exact", "degraded", "failed"}.at(size_t(fidelity));
}

const char *nameOf(StepKind kind)
{
    return std::array{"read", "write", "command", "other"}.at(size_t(kind));
}

const char *nameOf(ReplayDrift::Kind kind)
{
    return std::array{"environment", "missing_input", "missing_object", "missing_commit"}.at(
        size_t(kind));
}

QString describe(Fidelity fidelity)
{
    switch (fidelity) {
    case Fidelity::Exact:
        return Tr::tr("Exact", "replay");
    case Fidelity::Degraded:
        return Tr::tr("Degraded", "replay");
    case Fidelity::Failed:
        return Tr::tr("Failed", "replay");
    }
    return {};
}

QString describe(const ReplayDrift &drift)
{
    switch (drift.kind) {
    case ReplayDrift::Kind::Environment:
        return Tr::tr("The run took place on %1; this is %2.")
            .arg(systemName(drift.expected), systemName(drift.actual));
    case ReplayDrift::Kind::MissingInput:
        return Tr::tr("The input %1 is missing from the store, or damaged.").arg(drift.subject);
    case ReplayDrift::Kind::MissingObject:
        return Tr::tr("Object %1 is missing from the store, or damaged.")
            .arg(drift.subject.left(12));
    case ReplayDrift::Kind::MissingCommit:
        return Tr::tr("The run started on commit %1, which this repository lacks.")
            .arg(drift.subject.left(8));
    }
    return {};
}

} // namespace cairn

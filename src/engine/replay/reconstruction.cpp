#include "reconstruction.h"

#include "actionexecutor.h"
#include "lines.h"
#include "toolrequest.h"

namespace cairn {
namespace {

constexpr qsizetype editsRemembered = 64;

class Reconstruction
{
public:
    Reconstruction(const OpenRun &run, const PathMap &paths, BaseFinder &bases)
        : m_run(run), m_builder(run, paths), m_bases(bases)
    {
        if (run.run->details)
            return;
        for (const ManifestFile &input : run.run->inputs)
            m_inputs.insert(normalPath(*run.run, input.name), input.content);
        for (const ManifestFile &output : run.run->outputs)
            m_outputs.insert(normalPath(*run.run, output.name), output.content);
    }

    void execute(int position)
    {
        const Step &step = m_run.run->steps[position];
        const QList<FileAction> actions = fileActionsOf(m_run, position);
        for (const FileAction &action : actions)
            execute(action);
        const Action action = actionOf(*m_run.run, step);
        const bool onlyLooks =
            action == Action::Read || action == Action::Search || action == Action::Web;
        if (actions.isEmpty() && step.isToolCall() && !onlyLooks)
            m_lastOpaqueStep = position;
    }

    std::shared_ptr<const FileStates> finish()
    {
        for (int file = 0; file < m_memories.size(); ++file) {
            const std::optional<QByteArray> &text = m_builder.current(file).bytes;
            if (!text)
                continue;
            compareWithOutput(file, *text);
            const auto isSame = [&text](const Candidate &found) {
                return haveSameLines(*found.text.bytes, *text);
            };
            if (!m_memories[file].unconfirmed.isEmpty()
                && m_bases.offerWorkingTree(m_builder.file(file).projectPath, isSame))
                confirm(m_memories[file]);
        }
        return m_builder.finish();
    }

private:
    /// What the run has shown of a file so far, besides its text.
    struct Memory
    {
        QList<int> unconfirmed;  ///< Touches that led to the text, and have only their own record.
        QList<FileChange> edits; ///< The latest ones.
        int lastWrite = -1;      ///< A touch.
        /// The step at which a log, or an edited step, last settled the text; -1 for an input.
        std::optional<int> settledAt;
        bool isOnlyRead = false; ///< Nothing but a read's own record backs the text.
    };

    int fileFor(const QString &path, int step)
    {
        const int file = m_builder.fileFor(path, step);
        m_memories.resize(qMax(m_memories.size(), file + 1));
        return file;
    }

    /// Whether nothing that ran since could have changed the file unseen.
    bool isSettled(const Memory &memory) const
    {
        return memory.settledAt && *memory.settledAt >= m_lastOpaqueStep;
    }

    void execute(FileAction action)
    {
        const int file = fileFor(action.effect.path, action.step);
        const int destination = fileFor(action.effect.finalPath(), action.step);
        Memory memory = std::exchange(m_memories[file], {});
        Candidate state{m_builder.current(file), {Base::Source::RunState}};
        if (const ObjectId input = m_inputs.take(action.effect.path); !input.isNull()) {
            if (const Result<QByteArray> text = m_run.content->read(input))
                state = {{.bytes = *text, .stored = input}, {Base::Source::Input}};
            else
                action.flaw = Reason::DamagedObject;
            memory.settledAt = -1;
        }

        const Situation situation{m_builder.file(file).projectPath,
                                  timeOfStep(*m_run.run, action.step),
                                  state,
                                  isSettled(memory),
                                  action.fromRequest && m_run.run->details,
                                  memory.edits};
        Execution execution = executeAction(action, situation, m_bases);
        if (action.flaw && verdictOf(*action.flaw) >= verdictOf(execution.reason))
            execution.reason = *action.flaw;
        discountRepeatedRead(memory, action, state.text, execution);
        const int touch = m_builder.record(action, execution);

        if (repeatsState(action, state.text))
            confirm(memory);
        remember(memory, action, execution, touch);
        if (!memory.unconfirmed.isEmpty() && execution.after.bytes && action.effect.writes()
            && m_bases.commitWith(m_builder.file(destination).projectPath, *execution.after.bytes))
            confirm(memory);
        m_memories[destination] = std::move(memory);
    }

    /// To agree with an earlier read that nothing backs is to agree with the record alone.
    static void discountRepeatedRead(Memory &memory, const FileAction &action,
                                     const FileText &state, Execution &execution)
    {
        if (action.effect.writes() || action.effect.kind == FileEffect::Kind::Delete)
            memory.isOnlyRead = false;
        else if (execution.after.bytes != state.bytes)
            memory.isOnlyRead = execution.base.source == Base::Source::None;
        else if (memory.isOnlyRead && execution.reason == Reason::SameText
                 && execution.base.source == Base::Source::RunState)
            execution.reason = Reason::OwnRecordOnly;
    }

    /// Whether the action recorded a whole text that agrees with what the steps before it left.
    static bool repeatsState(const FileAction &action, const FileText &state)
    {
        const bool isWholeRead =
            action.effect.kind == FileEffect::Kind::Read && action.readsWholeFile();
        const std::optional<QByteArray> &seen = isWholeRead ? action.after : action.before;
        return seen && state.bytes && !action.flaw && haveSameLines(*seen, *state.bytes);
    }

    static void remember(Memory &memory, const FileAction &action, const Execution &execution,
                         int touch)
    {
        const FileEffect::Kind kind = action.effect.kind;
        const bool keepsText = kind == FileEffect::Kind::Read || kind == FileEffect::Kind::Edit
                               || kind == FileEffect::Kind::Outside;
        if (!keepsText)
            memory.edits.clear();
        if (!keepsText || execution.followsGap || !execution.after.bytes)
            memory.unconfirmed.clear();
        if (action.effect.writes()) {
            memory.lastWrite = touch;
            if (execution.reason == Reason::OwnRecordOnly)
                memory.unconfirmed += touch;
        }
        if (action.change) {
            memory.edits += *action.change;
            if (memory.edits.size() > editsRemembered)
                memory.edits.removeFirst();
        }
        const bool isExact =
            execution.after.isAbsent || (execution.after.bytes && execution.after.fromRecordAlone);
        const bool setsText = kind != FileEffect::Kind::Read ? kind != FileEffect::Kind::Edit
                                                             : action.readsWholeFile();
        if (!isExact || execution.followsGap)
            memory.settledAt.reset();
        if (isExact && action.fromRequest && setsText)
            memory.settledAt = action.step;
    }

    void confirm(Memory &memory)
    {
        for (const int touch : std::exchange(memory.unconfirmed, {}))
            m_builder.touch(touch).reason = Reason::Confirmed;
    }

    /// A log lists its outputs apart from its steps, so they can back or refute the last write.
    void compareWithOutput(int file, const QByteArray &text)
    {
        Memory &memory = m_memories[file];
        const ObjectId output = m_outputs.value(m_builder.file(file).recordedPath);
        if (output.isNull() || memory.lastWrite < 0)
            return;
        if (output == ObjectId::of(text)) {
            confirm(memory);
        } else if (isSettled(memory)) {
            memory.unconfirmed.clear();
            Reason &reason = m_builder.touch(memory.lastWrite).reason;
            reason = verdictOf(reason) < Verdict::Diverged ? Reason::OtherResult : reason;
        }
    }

    const OpenRun &m_run;
    StatesBuilder m_builder;
    BaseFinder &m_bases;
    QHash<QString, ObjectId> m_inputs; ///< Those that no step has touched yet.
    QHash<QString, ObjectId> m_outputs;
    QList<Memory> m_memories;
    int m_lastOpaqueStep = -1; ///< The latest one that may have changed any file.
};

} // namespace

Result<std::shared_ptr<const FileStates>> reconstructRun(const OpenRun &run, const PathMap &paths,
                                                         BaseFinder &bases,
                                                         const Progress &progress)
{
    Reconstruction reconstruction(run, paths, bases);
    const qsizetype steps = run.run->steps.size();
    for (int step = 0; step < steps; ++step) {
        CAIRN_TRY(progress.check());
        progress.advance(step, steps);
        reconstruction.execute(step);
    }
    return reconstruction.finish();
}

} // namespace cairn

#include "againstcode.h"

#include "lines.h"
#include "statesbuilder.h"
#include "textedit.h"
#include "toolrequest.h"

namespace cairn {
namespace {

Reason readAgainst(const FileAction &action, const FileText &text)
{
    if (!action.after)
        return Reason::NoContent;
    const bool shows = action.isReadOf(*text.bytes)
                       || (!action.readsWholeFile() && action.isReadFromWithin(*text.bytes));
    return shows ? Reason::SameText : Reason::OtherText;
}

Reason editAgainst(const FileAction &action, FileText &text)
{
    if (!action.change) {
        text = {action.after};
        return Reason::NoContent;
    }
    // An insertion still finds its place after it was made, and would be made twice.
    const std::optional<QByteArray> result = applyChange(*action.change, *text.bytes);
    const auto isInsertion = [](const ChangeTexts &part) {
        return part.after.contains(part.before);
    };
    if (isApplied(*action.change, *text.bytes)
        && (!result || std::ranges::all_of(textsOf(*action.change), isInsertion)))
        return Reason::AlreadyApplied;
    if (!result)
        return Reason::DoesNotApply;
    text = {.bytes = result, .fromRecordAlone = text.fromRecordAlone};
    return Reason::Applies;
}

/// `replaced` is what the step replaced when it ran.
Reason writeAgainst(const FileAction &action, const FileText &replaced, FileText &text)
{
    const std::optional<QByteArray> found =
        std::exchange(text, {.bytes = action.after, .stored = action.effect.after}).bytes;
    if (!action.after)
        return Reason::NoContent;
    if (!found || (replaced.bytes && haveSameLines(*found, *replaced.bytes)))
        return Reason::Applies;
    if (haveSameLines(*found, *action.after))
        return Reason::Confirmed;
    return replaced.bytes || replaced.isAbsent ? Reason::Overwrites : Reason::OwnRecordOnly;
}

int firstCommandOf(const Run &run)
{
    const auto isCommand = [&run](const Step &step) {
        return actionOf(run, step) == Action::Command;
    };
    return int(std::ranges::find_if(run.steps, isCommand) - run.steps.begin());
}

/// Each action is also executed on the run's own code, without what changed outside the record.
/// Only a step that fails there too can blame such a change.
class RunAgainstCode
{
public:
    RunAgainstCode(const FileStates &asRun, const PathMap &paths, const CodeBase &code,
                   const CodeBase &ownCode)
        : m_asRun(asRun),
          m_code(code),
          m_ownCode(ownCode),
          m_builder(asRun.run(), paths),
          m_firstCommand(firstCommandOf(*asRun.run().run))
    {}

    void execute(const FileAction &action)
    {
        const int file = m_builder.fileFor(action.effect.path, action.step);
        const RunFile about = m_builder.file(file);
        const FileTouch &asRun =
            *std::ranges::find(m_asRun.touchesOf(action.step), action.position, &FileTouch::effect);
        if (asRun.followsGap)
            m_withGaps += file;

        Execution execution{.base = {Base::Source::RunState},
                            .followsGap = asRun.followsGap,
                            .before = m_builder.current(file)};
        if (!m_started.contains(file) && !about.projectPath.isEmpty()) {
            const std::optional<QByteArray> text = m_code.read(about.projectPath);
            execution.before = {.bytes = text, .isAbsent = !text, .fromRecordAlone = false};
            execution.base = m_code.base();
            startOwnText(file, asRun);
        }
        execution.after = execution.before;
        execution.reason = about.projectPath.isEmpty() ? Reason::OutsideProject
                                                       : apply(action, asRun, execution.after);
        FileText ownText = std::exchange(m_ownTexts[file], FileText::absent());
        const Verdict onOwnCode = verdictOf(apply(action, asRun, ownText));
        if (verdictOf(execution.reason) == Verdict::Diverged && m_withGaps.contains(file)
            && onOwnCode != Verdict::Matched)
            execution.reason = Reason::OutsideChange;
        if (verdictOf(asRun.reason) == Verdict::Failed)
            execution.reason = asRun.reason;
        if (about.projectPath.isEmpty())
            execution.base = {};
        const int destination = m_builder.touch(m_builder.record(action, execution)).file;
        m_started << file << destination;
        m_ownTexts[destination] = ownText;
    }

    std::shared_ptr<const FileStates> finish() { return m_builder.finish(); }

private:
    FileText textAsRun(int number) const
    {
        const Result<QByteArray> text = m_asRun.text(number);
        return {text ? std::optional(*text) : std::nullopt, number == FileTouch::absent};
    }

    /// A command may have changed or made the file before the run first touched it.
    void startOwnText(int file, const FileTouch &first)
    {
        if (first.step <= m_firstCommand || m_ownCode.base().id.isEmpty()) {
            m_ownTexts[file] = textAsRun(first.before);
            return;
        }
        const std::optional<QByteArray> text = m_ownCode.read(m_builder.file(file).projectPath);
        m_ownTexts[file] = {.bytes = text, .isAbsent = !text};
        m_withGaps += file;
    }

    Reason apply(const FileAction &action, const FileTouch &asRun, FileText &text) const
    {
        const FileEffect::Kind kind = action.effect.kind;
        if (kind == FileEffect::Kind::Outside)
            return Reason::OutsideChange;
        if (kind == FileEffect::Kind::Create || kind == FileEffect::Kind::Replace)
            return writeAgainst(action, textAsRun(asRun.before), text);
        const bool mayCreate =
            kind == FileEffect::Kind::Edit && action.fromRequest && !action.change;
        if (!text.bytes && !mayCreate)
            return text.isAbsent ? Reason::FileMissing : Reason::NoBase;
        if (kind == FileEffect::Kind::Delete) {
            text = FileText::absent();
            return Reason::Applies;
        }
        return kind == FileEffect::Kind::Read ? readAgainst(action, text)
                                              : editAgainst(action, text);
    }

    const FileStates &m_asRun;
    const CodeBase &m_code;
    const CodeBase &m_ownCode;
    StatesBuilder m_builder;
    int m_firstCommand;
    QHash<int, FileText> m_ownTexts;
    QSet<int> m_started;
    QSet<int> m_withGaps;
};

} // namespace

Result<std::shared_ptr<const FileStates>>
reconstructAgainst(const FileStates &asRun, const PathMap &paths, const CodeBase &code,
                   const CodeBase &ownCode, const Progress &progress)
{
    RunAgainstCode against(asRun, paths, code, ownCode);
    const qsizetype steps = asRun.run().run->steps.size();
    for (int step = 0; step < steps; ++step) {
        CAIRN_TRY(progress.check());
        progress.advance(step, steps);
        if (asRun.touchesOf(step).empty())
            continue;
        for (const FileAction &action : fileActionsOf(asRun.run(), step))
            against.execute(action);
    }
    return against.finish();
}

} // namespace cairn

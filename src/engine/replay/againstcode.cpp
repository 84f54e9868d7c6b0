#include "againstcode.h"

#include "lines.h"
#include "statesbuilder.h"
#include "textedit.h"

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

class RunAgainstCode
{
public:
    RunAgainstCode(const FileStates &asRun, const PathMap &paths, const CodeBase &code)
        : m_asRun(asRun), m_code(code), m_builder(asRun.run(), paths)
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
        }
        execution.after = execution.before;
        execution.reason = about.projectPath.isEmpty() ? Reason::OutsideProject
                                                       : apply(action, asRun, execution.after);
        if (verdictOf(execution.reason) == Verdict::Diverged && m_withGaps.contains(file))
            execution.reason = Reason::OutsideChange;
        if (verdictOf(asRun.reason) == Verdict::Failed)
            execution.reason = asRun.reason;
        if (about.projectPath.isEmpty())
            execution.base = {};
        m_started << file << m_builder.touch(m_builder.record(action, execution)).file;
    }

    std::shared_ptr<const FileStates> finish() { return m_builder.finish(); }

private:
    Reason apply(const FileAction &action, const FileTouch &asRun, FileText &text) const
    {
        const FileEffect::Kind kind = action.effect.kind;
        if (kind == FileEffect::Kind::Outside)
            return Reason::OutsideChange;
        if (kind == FileEffect::Kind::Create || kind == FileEffect::Kind::Replace) {
            const Result<QByteArray> replaced = m_asRun.text(asRun.before);
            return writeAgainst(action,
                                {replaced ? std::optional(*replaced) : std::nullopt,
                                 asRun.before == FileTouch::absent},
                                text);
        }
        if (!text.bytes)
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
    StatesBuilder m_builder;
    QSet<int> m_started;
    QSet<int> m_withGaps;
};

} // namespace

Result<std::shared_ptr<const FileStates>> reconstructAgainst(const FileStates &asRun,
                                                             const PathMap &paths,
                                                             const CodeBase &code,
                                                             const Progress &progress)
{
    RunAgainstCode against(asRun, paths, code);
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

#include "verdict.h"

#include "engine/base/tr.h"

#include <array>

namespace cairn {
namespace {

struct ReasonFacts
{
    Reason reason;
    Verdict verdict;
    const char *name;
    const char *sentence;
};

constexpr ReasonFacts reasonFacts[] = {
    {Reason::SameText, Verdict::Matched, "same_text",
     QT_TRANSLATE_NOOP("cairn::Tr", "Reading the file again gave the recorded text.")},
    {Reason::Confirmed, Verdict::Matched, "confirmed",
     QT_TRANSLATE_NOOP(
         "cairn::Tr",
         "A commit, the working tree or a later record holds the text that it led to.")},
    {Reason::Applies, Verdict::Matched, "applies",
     QT_TRANSLATE_NOOP("cairn::Tr", "The change applies to the base as recorded.")},
    {Reason::SameOutput, Verdict::Matched, "same_output",
     QT_TRANSLATE_NOOP("cairn::Tr", "The command gave the recorded output.")},
    {Reason::Message, Verdict::Recorded, "message",
     QT_TRANSLATE_NOOP("cairn::Tr", "It is a message, so there is nothing to execute.")},
    {Reason::NotReplayable, Verdict::Recorded, "not_replayable",
     QT_TRANSLATE_NOOP("cairn::Tr", "This tool cannot be executed again.")},
    {Reason::DidNotSucceed, Verdict::Recorded, "did_not_succeed",
     QT_TRANSLATE_NOOP("cairn::Tr", "The call failed or got no answer when it was recorded.")},
    {Reason::NoContent, Verdict::Recorded, "no_content",
     QT_TRANSLATE_NOOP("cairn::Tr", "The record does not hold the text that was read or written.")},
    {Reason::OwnRecordOnly, Verdict::Recorded, "own_record_only",
     QT_TRANSLATE_NOOP("cairn::Tr", "Nothing but the step's own record backs it.")},
    {Reason::NoBase, Verdict::Recorded, "no_base",
     QT_TRANSLATE_NOOP("cairn::Tr", "No text of the file was found to execute it on.")},
    {Reason::FitsNoBase, Verdict::Recorded, "fits_no_base",
     QT_TRANSLATE_NOOP(
         "cairn::Tr",
         "The change fits no known text of the file, which may have changed outside the record.")},
    {Reason::OtherLines, Verdict::Recorded, "other_lines",
     QT_TRANSLATE_NOOP(
         "cairn::Tr",
         "The change applies, but not where it was recorded: the file had changed outside the record.")},
    {Reason::OutsideChange, Verdict::Recorded, "outside_change",
     QT_TRANSLATE_NOOP("cairn::Tr", "The file had changed outside the record.")},
    {Reason::OutsideProject, Verdict::Recorded, "outside_project",
     QT_TRANSLATE_NOOP("cairn::Tr", "The path lies outside the project.")},
    {Reason::RequestDiffers, Verdict::Recorded, "request_differs",
     QT_TRANSLATE_NOOP("cairn::Tr",
                       "What was recorded of the file is not what the call asked for or showed.")},
    {Reason::Redacted, Verdict::Recorded, "redacted",
     QT_TRANSLATE_NOOP("cairn::Tr", "Part of the record was redacted, so it cannot be compared.")},
    {Reason::CommandNotRun, Verdict::Recorded, "command_not_run",
     QT_TRANSLATE_NOOP("cairn::Tr", "Shell commands run only on request.")},
    {Reason::NoSandbox, Verdict::Recorded, "no_sandbox",
     QT_TRANSLATE_NOOP("cairn::Tr", "There is no sandbox here to run the command in.")},
    {Reason::ToolMissing, Verdict::Recorded, "tool_missing",
     QT_TRANSLATE_NOOP(
         "cairn::Tr",
         "The command needs a tool, a package, the network or a git repository, which the sandbox lacks.")},
    {Reason::TimedOut, Verdict::Recorded, "timed_out",
     QT_TRANSLATE_NOOP("cairn::Tr", "The command was stopped at the time limit.")},
    {Reason::OutputTooLong, Verdict::Recorded, "output_too_long",
     QT_TRANSLATE_NOOP("cairn::Tr", "The output was cut, so it cannot be compared.")},
    {Reason::OtherText, Verdict::Diverged, "other_text",
     QT_TRANSLATE_NOOP("cairn::Tr", "Reading the file gave another text than the recorded one.")},
    {Reason::OtherResult, Verdict::Diverged, "other_result",
     QT_TRANSLATE_NOOP("cairn::Tr",
                       "The text that it leaves is not the output that the pack lists.")},
    {Reason::DoesNotApply, Verdict::Diverged, "does_not_apply",
     QT_TRANSLATE_NOOP(
         "cairn::Tr",
         "The change does not apply: the text to replace is not there, or is there more than once.")},
    {Reason::AlreadyApplied, Verdict::Diverged, "already_applied",
     QT_TRANSLATE_NOOP("cairn::Tr", "The file already holds this change.")},
    {Reason::FileMissing, Verdict::Diverged, "file_missing",
     QT_TRANSLATE_NOOP("cairn::Tr", "The file does not exist.")},
    {Reason::Overwrites, Verdict::Diverged, "overwrites",
     QT_TRANSLATE_NOOP("cairn::Tr", "It would overwrite a text that the run never saw.")},
    {Reason::OtherOutput, Verdict::Diverged, "other_output",
     QT_TRANSLATE_NOOP("cairn::Tr", "The command gave another output or exit code.")},
    {Reason::Contradiction, Verdict::Failed, "contradiction",
     QT_TRANSLATE_NOOP(
         "cairn::Tr",
         "The record contradicts itself: the change cannot have had the recorded result.")},
    {Reason::BadParameters, Verdict::Failed, "bad_parameters",
     QT_TRANSLATE_NOOP("cairn::Tr", "The call names no file.")},
    {Reason::DamagedObject, Verdict::Failed, "damaged_object",
     QT_TRANSLATE_NOOP("cairn::Tr", "An object that the step needs is missing or damaged.")},
};

static_assert(std::size(reasonFacts) == size_t(Reason::DamagedObject) + 1
              && std::ranges::is_sorted(reasonFacts, {}, &ReasonFacts::reason));

} // namespace

Verdict verdictOf(Reason reason)
{
    return reasonFacts[size_t(reason)].verdict;
}

const char *nameOf(Verdict verdict)
{
    return std::array{"matched", "recorded", "diverged", "failed"}.at(size_t(verdict));
}

const char *nameOf(Reason reason)
{
    return reasonFacts[size_t(reason)].name;
}

const char *nameOf(Base::Source source)
{
    return std::array{"none",        "original",     "run_state", "input",     "recorded_commit",
                      "git_history", "working_tree", "other_run", "reapplied", "revision"}
        .at(size_t(source));
}

QString describe(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Matched:
        return Tr::tr("Matched", "step");
    case Verdict::Recorded:
        return Tr::tr("Recorded", "step");
    case Verdict::Diverged:
        return Tr::tr("Diverged", "step");
    case Verdict::Failed:
        return Tr::tr("Failed", "step");
    }
    return {};
}

QString describe(Reason reason)
{
    return Tr::tr(reasonFacts[size_t(reason)].sentence);
}

QString describe(const Base &base)
{
    const QString commit = base.id.left(8);
    switch (base.source) {
    case Base::Source::None:
        break;
    case Base::Source::Original:
        return Tr::tr("the recorded original");
    case Base::Source::RunState:
        return Tr::tr("the run's earlier steps");
    case Base::Source::Input:
        return Tr::tr("the recorded input");
    case Base::Source::RecordedCommit:
        return Tr::tr("the recorded commit %1").arg(commit);
    case Base::Source::GitHistory:
    case Base::Source::Revision:
        return Tr::tr("commit %1").arg(commit);
    case Base::Source::WorkingTree:
        return Tr::tr("the working tree");
    case Base::Source::OtherRun:
        return Tr::tr("the run in pack %1").arg(base.id.left(12));
    case Base::Source::Reapplied:
        return Tr::tr("commit %1 with the run's earlier edits").arg(commit);
    }
    return {};
}

} // namespace cairn

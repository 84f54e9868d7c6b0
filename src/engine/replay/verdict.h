#pragma once

#include <QString>

namespace cairn {

/// From best to worst.
enum class Verdict : quint8 {
    Matched,  ///< Re-executed against something other than its own record, with the same result.
    Recorded, ///< Taken as given.
    Diverged, ///< Re-executed, with another result.
    Failed,   ///< Its record is damaged, or provably cannot be true.
};

/// Why a step got its verdict. Each reason belongs to one verdict; see verdictOf().
enum class Reason : quint8 {
    // Matched
    SameText,
    Confirmed,
    Applies,
    SameOutput,
    // Recorded
    Message,
    NotReplayable,
    DidNotSucceed,
    NoContent,
    OwnRecordOnly,
    NoBase,
    FitsNoBase,
    OtherLines,
    OutsideChange,
    OutsideProject,
    RequestDiffers,
    Redacted,
    CommandNotRun,
    NoSandbox,
    ToolMissing,
    TimedOut,
    OutputTooLong,
    // Diverged
    OtherText,
    OtherResult,
    DoesNotApply,
    AlreadyApplied,
    FileMissing,
    Overwrites,
    OtherOutput,
    // Failed
    Contradiction,
    BadParameters,
    DamagedObject,
};

/// Where the text that a step was re-executed on came from.
struct Base
{
    enum class Source : quint8 {
        None,
        Original, ///< The step's own record of the file.
        RunState, ///< What earlier steps of the run left.
        Input,
        RecordedCommit,
        GitHistory,
        WorkingTree,
        OtherRun,
        Reapplied, ///< A commit, with the run's earlier edits applied again.
        Revision,  ///< The one that the run is replayed against.
    };

    Source source = Source::None;
    QString id; ///< The commit or pack in hex, if the source is one.
    bool operator==(const Base &) const = default;
};

Verdict verdictOf(Reason reason);

/// Stable names for JSON.
const char *nameOf(Verdict verdict);
const char *nameOf(Reason reason);
const char *nameOf(Base::Source source);

/// One translated word: "Matched".
QString describe(Verdict verdict);
/// A translated sentence.
QString describe(Reason reason);
/// A translated noun phrase, "commit 1a2b3c4d"; empty if there is no base.
QString describe(const Base &base);

} // namespace cairn

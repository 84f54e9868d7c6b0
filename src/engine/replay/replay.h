#pragma once

#include "reconstructor.h"
#include "shellcommands.h"

#include <QSet>

#include <chrono>

namespace cairn {

/// Its value is the exit code of `replay`.
enum class Fidelity : quint8 { Exact, Degraded, Failed };

enum class StepKind : quint8 { Read, Write, Command, Other };

struct ReplayOptions
{
    /// The value of `against` that means the project's files as they are now.
    static inline const QString worktree = QStringLiteral("worktree");

    /// A git revision, or `worktree`: asks whether the run still applies to that code.
    /// Empty replays it on the code that it ran on.
    QString against;
    /// The steps whose shell commands the user has seen and wants run; see shellCommandsOf().
    QSet<int> approvedCommands;
    std::chrono::seconds commandTimeLimit{60};
};

struct StepReplay
{
    StepKind kind = StepKind::Other;
    Reason reason = Reason::NotReplayable; ///< Of several files, the worst one's.
    bool followsGap = false;               ///< A file of its had changed outside the record.

    Verdict verdict() const { return verdictOf(reason); }
};

/// How the place of the replay differs from the record. It never changes a step's verdict.
struct ReplayDrift
{
    enum class Kind : quint8 { Environment, MissingInput, MissingObject, MissingCommit };

    Kind kind = Kind::Environment;
    QString subject; ///< The input's name, or the object's or commit's id.
    QString expected;
    QString actual;
};

/// What a shell command did in the sandbox.
struct CommandResult
{
    std::optional<int> exitCode; ///< None if it was stopped.
    QByteArray output;           ///< Both streams, as far as the limit.
};

/// A plain value: share it as const.
struct Replay
{
    std::shared_ptr<const FileStates> states; ///< Also holds the run, and each step's bases.
    QList<StepReplay> steps;                  ///< One for each of the run's.
    QList<ReplayDrift> drift;
    QHash<int, CommandResult> commands; ///< By step, for those that ran.
    QString against;                    ///< Empty, ReplayOptions::worktree, or a commit in hex.
    Fidelity fidelity = Fidelity::Exact;
    std::chrono::nanoseconds duration{};

    int count(Verdict verdict) const;
    /// How many steps were really executed again, whatever came of it.
    int reExecuted() const;
    /// Translated: "Exact; 41 of 87 steps re-executed".
    QString summary() const;
};

/// Re-executes a run in a scratch workspace. Fails with NotFound for an unknown revision, and with
/// Cancelled; whatever is wrong with the run itself is a verdict.
Result<Replay> replayRun(Reconstructor &project, const OpenRun &run,
                         const ReplayOptions &options = {}, const Progress &progress = {});

/// One file or command of a step, as it was recorded and as it was replayed: the text read, the
/// change as a unified diff, or the output.
struct SideBySide
{
    int file = -1; ///< In FileStates::files(); -1 for a step that touches none.
    Reason reason = Reason::NotReplayable;
    Base base;
    QByteArray recorded;
    std::optional<QByteArray> replayed; ///< None if there was nothing to execute it on.
};

/// Never empty for a step of the run. It reads the disk, and fails with Damaged.
Result<QList<SideBySide>> sideBySide(const Replay &replay, int step);

/// Stable names for JSON.
const char *nameOf(Fidelity fidelity);
const char *nameOf(StepKind kind);
const char *nameOf(ReplayDrift::Kind kind);

/// One translated word: "Exact".
QString describe(Fidelity fidelity);
/// A translated sentence, which may quote untrusted text.
QString describe(const ReplayDrift &drift);

} // namespace cairn

#pragma once

#include "engine/store/manifest.h"

#include <QStringList>

namespace cairn {

/// The `type` of the steps that an import makes. A log given to `pack` may use any text.
namespace steptype {
inline const QString toolCall = QStringLiteral("tool_call");
inline const QString reply = QStringLiteral("reply"); ///< Markdown from the model.
inline const QString reasoning = QStringLiteral("reasoning");
inline const QString notice = QStringLiteral("notice");         ///< From the agent's program.
inline const QString compaction = QStringLiteral("compaction"); ///< A model-written summary.
} // namespace steptype

/// What a tool call did, whatever its agent names the tool.
enum class Action : quint8 { Other, Read, Write, Command, Search, Web, Agent };

enum class Outcome : quint8 {
    NotRecorded, ///< The format keeps no results, or the step is no tool call.
    Succeeded,
    Failed,
    Unanswered,
};

/// What a step did to one file, or tried to: only the step's Outcome says whether it happened.
struct FileEffect
{
    enum class Kind : quint8 {
        Read,
        Create,  ///< A whole file that is known not to have existed.
        Replace, ///< A whole file that existed, or may have.
        Edit,    ///< Part of a file, as `change` describes.
        Delete,
        Outside, ///< The agent noticed a change that no edit tool made.
    };

    Kind kind = Kind::Read;
    QString path; ///< As recorded, joined to the working directory if it was relative.
    QString movedTo;
    ObjectId before; ///< The whole earlier text, if recorded.
    ObjectId after;  ///< The text read, or the whole later text, if recorded.
    ObjectId change; ///< An encoded FileChange.
    /// Where a partial read lies; all 0 if not recorded.
    int firstLine = 0;
    int lineCount = 0;
    int totalLines = 0;

    bool writes() const
    {
        return kind == Kind::Create || kind == Kind::Replace || kind == Kind::Edit;
    }
    const QString &finalPath() const { return movedTo.isEmpty() ? path : movedTo; }
    bool operator==(const FileEffect &) const = default;
};

/// Where a prompt or step stands in its run's history.
struct Standing
{
    bool abandoned = false; ///< On a branch that a rewind left behind. Its tools did run.
    bool copied = false;    ///< Repeated from the run that this one forked or resumed.
    quint16 thread = 0;     ///< From 1, a sub-agent recorded inside this run; 0 is the run itself.
    bool operator==(const Standing &) const = default;
};

/// What a person, or for a sub-agent its parent, asked.
struct Prompt : ManifestPrompt
{
    int beforeStep = 0; ///< How many steps came before it.
    Timestamp time;
    Standing standing;
};

struct Step : ManifestStep
{
    Action action = Action::Other;
    Outcome outcome = Outcome::NotRecorded;
    bool outputCut = false; ///< The agent kept only part of the output.
    Standing standing;
    std::optional<int> exitCode;
    QByteArray callId;
    /// One telling line of at most `subjectLength` characters: the command, path, pattern or task,
    /// or the start of a message.
    QString subject;
    /// A shell command's whole text, where `subject` is not all of it.
    ObjectId command;
    QString cwd;      ///< Only where it differs from the run's.
    QString childRun; ///< The id of the sub-agent's run that it started.
    QString commit;   ///< A commit that it made; may be abbreviated.
    QList<FileEffect> effects;
    /// Where an import has parked `parameters`; see ContentSource::parameters().
    qint64 parkedAt = -1;

    static constexpr qsizetype subjectLength = 160;
    bool isToolCall() const { return type == steptype::toolCall; }
};

/// The four counts never overlap, whatever the vendor's own convention.
struct TokenUsage
{
    qint64 input = 0;
    qint64 cacheRead = 0;
    qint64 cacheWrite = 0;
    qint64 output = 0;

    qint64 total() const { return input + cacheRead + cacheWrite + output; }
    TokenUsage &operator+=(const TokenUsage &other);
    bool operator==(const TokenUsage &) const = default;
};

/// One request to a model, with the usage that it reported.
struct Request
{
    /// The same in every run that repeats this request, and in no unrelated one.
    QByteArray id;
    QString model;
    int stepsSoFar = 0; ///< How many steps there were once it was answered.
    TokenUsage usage;
    Standing standing;
};

/// The transcript that a run was read from, up to its last whole record.
struct Source
{
    ObjectId hash;
    qint64 size = 0;
    QList<ObjectId> chunks; ///< Its bytes, cut at line ends so that growth shares them.
    qint64 records = 0;
    qint64 unreadableLines = 0;
    QMap<QString, qint64> unknownRecords; ///< Counts by kind.
};

/// What ctx's manifest has no place for. An empty value means "not recorded".
struct RunDetails
{
    QString format; ///< "claude-code", "codex", …
    int readerVersion = 0;
    QString session;
    QString subAgent; ///< Where a sub-agent shares its parent's session.
    QString agent;    ///< For people: "Claude Code".
    QString agentVersion;
    QString title;
    QString parentRun;  ///< The run whose sub-agent this is.
    QString forkedFrom; ///< The run whose history this one continues.
    QString cwd;
    QString branch;
    QString commit; ///< The one checked out at the start.
    QString repositoryUrl;
    Timestamp started;
    QList<Request> requests;
    Source source;
    bool edited = false; ///< It went through a draft, so it is no longer a record.

    /// "format:session", or "format:session/subAgent".
    static QString idFor(const QString &format, const QString &session,
                         const QString &subAgent = {});
    QString id() const { return idFor(format, session, subAgent); }
};

/// One piece of a run's text.
struct Place
{
    enum class Part : quint8 { SystemPrompt, Input, Prompt, Step, Output };

    Part part = Part::Step;
    int position = 0;
    auto operator<=>(const Place &) const = default;
};

/// Everything that one run did to one file.
struct TouchedFile
{
    QString path;
    QList<int> readAt; ///< Positions of steps.
    QList<int> changedAt;
    QList<int> failedAt;
    bool written = false; ///< Created or changed, as opposed to only deleted or moved away.
    bool deleted = false; ///< That was its last change.
};

/// One agent session or chat, whichever format it came in. A plain value: share it as const.
struct Run : ManifestHeader
{
    QList<Prompt> prompts;
    QList<Step> steps;
    std::optional<RunDetails> details; ///< Absent in a pack made from a log.

    /// Every place, in reading order: system prompt, inputs, prompts among the steps, outputs.
    QList<Place> places() const;
    bool has(Place place) const;
    /// The object at a place; for a step, its output.
    ObjectId contentAt(Place place) const;
    /// Every object that the run refers to, each once, without its source.
    QList<ObjectId> objects() const;

    int toolCalls() const;
    /// In order of first touch.
    QList<TouchedFile> touchedFiles() const;
    int filesWritten() const;
    /// Without what is marked as copied. Absent if the format records none.
    std::optional<TokenUsage> usage() const;
    /// `path` relative to the run's working directory, if it lies inside.
    QString relativePath(const QString &path) const;
};

/// The stable name of a part in JSON: "system_prompt", "input", "prompt", "step" or "output".
const char *nameOf(Place::Part part);
const char *nameOf(Action action);
const char *nameOf(Outcome outcome);
const char *nameOf(FileEffect::Kind kind);

} // namespace cairn

Q_DECLARE_TYPEINFO(cairn::Step, Q_RELOCATABLE_TYPE);
Q_DECLARE_TYPEINFO(cairn::Request, Q_RELOCATABLE_TYPE);

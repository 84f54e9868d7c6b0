#pragma once

#include "formats.h"
#include "idtable.h"
#include "turntree.h"

#include "engine/runs/filechange.h"

#include <QSet>

#include <map>

namespace cairn {

/// What every reader needs to build a Run in little memory. Steps are named by their position.
class RunBuilder
{
public:
    /// Where the prompts, steps and requests that are added next belong.
    struct Context
    {
        Timestamp time;
        QString cwd;
        TurnTree::Turn turn = TurnTree::root;
        bool copied = false;
    };

    RunBuilder(const TranscriptFormat &format, ContentSink &sink);

    Run &run() { return m_run; }
    RunDetails &details() { return *m_run.details; }
    Step &step(int position) { return m_run.steps[position]; }
    TurnTree &turns() { return m_turns; }
    Context &context() { return m_context; }

    /// These set the context, and ignore what is missing or malformed.
    void setTime(const QJsonValue &text);
    void setTime(const Timestamp &time);
    void setCwd(const QString &recorded);

    /// Names a session that records no id by how it opens, which stays the same as it grows.
    /// Parts after the last are ignored.
    void nameByOpening(const QByteArray &part, bool isLast);
    bool hasOpened() const { return m_hasOpened; }

    /// `request` is the part of `text` that the person typed, if not all of it.
    void addPrompt(const QString &text, QStringView request = {});
    /// Takes back the prompts that no step has followed yet.
    void dropUnansweredPrompts();
    /// A step that is no tool call. Its subject is the start of `text`, unless given.
    int addMessage(const QString &type, const QString &text, const QString &subject = {});
    /// The same, unless the text is blank.
    void addText(const QString &type, const QString &text);
    /// An unanswered call. Nothing if there is one with this id already.
    std::optional<int> addCall(const QString &id, const QString &tool, const QJsonObject &input);
    std::optional<int> findCall(const QString &id) const { return m_calls.find(id); }
    int addRequest(const QByteArray &id, const QString &model);
    /// A request that has no id of its own.
    void addUsage(const QString &model, const TokenUsage &usage);
    void countUnknown(const QString &kind);

    void setSubject(int position, QStringView text);
    /// Makes the step a shell command.
    void setCommand(int position, const QString &command);
    void setOutput(int position, const QString &text);
    /// If the step's command was a `git commit`, takes the commit from what it printed.
    void findCommit(int position, const QString &output);

    /// `path` is a recordedPath().
    FileEffect &addEffect(int position, FileEffect::Kind kind, const QString &path);
    void clearEffects(int position);
    /// Sets an effect's change. The latest few wait in memory, since a result adds to them.
    void setChange(int position, int effect, FileChange change);
    /// Takes back a change that still waits, to amend it and set it again.
    std::optional<FileChange> takeChange(int position, int effect);

    ObjectId keep(const QString &text);
    /// An equal string that shares its memory with earlier ones.
    QString shared(const QString &text) { return *m_shared.insert(text); }

    /// Fails if the run has grown past a limit, or the sink has failed.
    Result<void> status() const;
    /// The run so far.
    Run snapshot(const TranscriptReader &reader) { return completed(m_run, reader); }
    Run take(const TranscriptReader &reader) { return completed(std::move(m_run), reader); }

private:
    int addStep(const QString &type, const QString &tool);
    Standing standing() const;
    Run completed(Run run, const TranscriptReader &reader);

    ContentSink &m_sink;
    Run m_run;
    Context m_context;
    QString m_recordedCwd;
    Sha256 m_opening;
    bool m_hasOpened = false;
    TurnTree m_turns;
    QList<TurnTree::Turn> m_promptTurns;
    QList<TurnTree::Turn> m_stepTurns;
    QList<TurnTree::Turn> m_requestTurns;
    QStringList m_promptHeadlines;
    IdTable m_calls;
    QSet<int> m_committingSteps;
    QSet<QString> m_shared;
    std::map<std::pair<int, int>, FileChange> m_waitingChanges;
    qint64 m_waitingSize = 0;
};

} // namespace cairn

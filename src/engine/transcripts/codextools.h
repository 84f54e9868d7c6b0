#pragma once

#include "codexpatch.h"
#include "codexshell.h"
#include "runbuilder.h"

namespace cairn {

/// What Codex's tools were asked and what they did.
class CodexTools
{
public:
    explicit CodexTools(RunBuilder &builder) : m_builder(builder) {}

    /// A response item whose type ends in "_call", and one whose type ends in "_output".
    void readCall(const QJsonObject &item);
    void readOutput(const QJsonObject &item);
    /// The events that add to a call's output.
    void readAppliedPatch(const QString &callId, bool succeeded, const QJsonObject &changes);
    void readExit(const QString &callId, const QJsonValue &exitCode);

private:
    void describe(int position, const QJsonObject &input);
    void describeShell(int position, const QJsonObject &input);
    void describeScript(int position, const QString &script);
    void addPatch(int position, const QList<PatchedFile> &files, const QString &cwd);
    bool addLanding(int position, const QList<PatchedFile> &files);

    void answerPatch(int position, const CodexOutput &output);
    void answerCommand(int position, const CodexOutput &output);
    void answerRead(int position, const ShellRead &read, const CodexOutput &output);
    void answerOther(int position, const CodexOutput &output);
    void setExit(int position, int exitCode);

    RunBuilder &m_builder;
    QHash<int, ShellRead> m_openReads;
    QHash<int, int> m_commandOfProcess; ///< The step that started each process that still runs.
    QHash<int, int> m_commandOfWait;    ///< The same for each unanswered step that waits on one.
    QSet<int> m_answered;
    QSet<int> m_patched; ///< Steps whose patch an event has confirmed.
    std::optional<int> m_lastScript;
};

} // namespace cairn

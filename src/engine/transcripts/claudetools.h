#pragma once

#include "runbuilder.h"

namespace cairn {

/// What Claude Code's tools were asked and what they did.
class ClaudeTools
{
public:
    explicit ClaudeTools(RunBuilder &builder) : m_builder(builder) {}

    /// A `tool_use` block.
    void readCall(const QJsonObject &block);
    /// A `tool_result` block, with its line's `toolUseResult`. It may come before its call.
    void readResult(const QJsonObject &block, const QJsonObject &detail);
    /// An attachment of type `file` or `edited_text_file`.
    void readAttachedFile(const QJsonObject &attachment);
    void readChangedFile(const QJsonObject &attachment);

    /// How many results have found no call.
    qint64 unpairedResults() const { return m_earlyResults.size() + m_droppedResults; }

private:
    struct ToolResult
    {
        QString callId;
        QJsonObject block;
        QJsonObject detail;
    };

    void describe(int position, const QJsonObject &input);
    void describeFileCall(int position, const QJsonObject &input);
    void answer(int position, const ToolResult &result);
    void answerCommand(int position, const QString &output, const QJsonObject &detail);
    void answerRead(FileEffect &effect, const QString &output, const QJsonObject &detail);
    void answerWrite(int position, const QString &output, const QJsonObject &detail);
    QString pathIn(const QJsonValue &recorded) const;

    RunBuilder &m_builder;
    QList<ToolResult> m_earlyResults;
    qint64 m_droppedResults = 0;
    QSet<QString> m_attachedPaths;
};

} // namespace cairn

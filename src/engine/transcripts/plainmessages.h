#pragma once

#include "runbuilder.h"

namespace cairn {

enum class MessageRole { Unknown, System, User, Assistant, Tool };

MessageRole roleOfMessage(const QJsonObject &message);
/// A string or a list of blocks; null if there is none.
QJsonValue contentOfMessage(const QJsonObject &message);

/// Reads messages in the shapes of OpenAI's and Anthropic's APIs, which several formats embed.
class PlainMessages
{
public:
    explicit PlainMessages(RunBuilder &builder) : m_builder(builder) {}

    /// An object with `role`, and `content` or `tool_calls`.
    void read(const QJsonObject &message);
    void readSystem(const QString &text);
    /// A string or a list of blocks.
    void readUser(const QJsonValue &content);
    void readAssistant(const QJsonValue &content);

private:
    void readAssistantBlock(const QJsonValue &block);
    void readUsage(const QJsonObject &message);
    void call(const QString &id, const QString &tool, const QJsonValue &arguments);
    void answer(const QString &id, const QJsonValue &content, bool failed);

    RunBuilder &m_builder;
    QHash<QString, QList<int>> m_unanswered; ///< By id, which may repeat or be empty.
};

} // namespace cairn

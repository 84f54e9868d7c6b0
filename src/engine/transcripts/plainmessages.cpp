#include "plainmessages.h"

#include "messagetext.h"
#include "plaintools.h"

#include "engine/base/jsonwriter.h"

#include <QJsonArray>

namespace cairn {

MessageRole roleOfMessage(const QJsonObject &message)
{
    using enum MessageRole;
    static const QHash<QString, MessageRole> roles = {
        {"system", System}, {"developer", System},    {"user", User},
        {"human", User},    {"assistant", Assistant}, {"model", Assistant},
        {"ai", Assistant},  {"tool", Tool},           {"function", Tool}};
    if (const QJsonValue role = firstStringOf(message, {u"role", u"sender"}); role.isString())
        return roles.value(role.toString().trimmed().toLower(), Unknown);
    // Too many records of other kinds have a type for every role to count there.
    const QJsonValue type = message[u"type"];
    return type == "user" || type == "human" ? User : type == "ai" ? Assistant : Unknown;
}

QJsonValue contentOfMessage(const QJsonObject &message)
{
    const QJsonValue content = firstValueOf(message, {u"content", u"parts", u"text"});
    return content.isNull() ? firstStringOf(message, {u"message"}) : content;
}

void PlainMessages::read(const QJsonObject &message)
{
    const MessageRole role = roleOfMessage(message);
    const QJsonValue content = contentOfMessage(message);
    m_builder.setTime(message[u"timestamp"]);

    if (role == MessageRole::System) {
        readSystem(textOfContent(content));
    } else if (role == MessageRole::User) {
        readUser(content);
    } else if (role == MessageRole::Tool) {
        answer(message[u"tool_call_id"].toString(message[u"tool_call_ids"][0].toString()), content,
               message[u"is_error"].toBool());
    } else if (role == MessageRole::Assistant) {
        m_builder.addText(steptype::reasoning,
                          firstStringOf(message, {u"reasoning_content", u"reasoning"}).toString());
        readAssistant(content);
        for (const QJsonValue asked : message[u"tool_calls"].toArray()) {
            const QJsonObject tool = asked[u"function"].toObject(asked.toObject());
            call(asked[u"id"].toString(), tool[u"name"].toString(),
                 firstValueOf(tool, {u"arguments", u"args"}));
        }
        if (const QJsonValue asked = message[u"function_call"]; asked.isObject())
            call({}, asked[u"name"].toString(), asked[u"arguments"]);
        readUsage(message);
    } else {
        m_builder.countUnknown(firstStringOf(message, {u"role", u"type"}).toString());
    }
}

void PlainMessages::readSystem(const QString &text)
{
    Run &run = m_builder.run();
    if (!text.isEmpty() && run.systemPrompt.isNull() && run.steps.isEmpty())
        run.systemPrompt = m_builder.keep(text);
    else
        m_builder.addText(steptype::notice, text);
}

void PlainMessages::readUser(const QJsonValue &content)
{
    QJsonArray typed;
    for (const QJsonValue block : content.toArray({content})) {
        if (block[u"type"] == "tool_result")
            answer(block[u"tool_use_id"].toString(), block[u"content"],
                   block[u"is_error"].toBool());
        else
            typed += block;
    }
    if (const QString text = textOfContent(typed); !text.trimmed().isEmpty())
        m_builder.addPrompt(text);
}

void PlainMessages::readAssistant(const QJsonValue &content)
{
    for (const QJsonValue block : content.toArray({content}))
        readAssistantBlock(block);
}

void PlainMessages::readAssistantBlock(const QJsonValue &block)
{
    const QString type = block[u"type"].toString();
    if (type == u"thinking")
        m_builder.addText(steptype::reasoning, block[u"thinking"].toString());
    else if (type.endsWith(u"tool_use"))
        call(block[u"id"].toString(), block[u"name"].toString(), block[u"input"]);
    else if (type.endsWith(u"tool_result"))
        answer(block[u"tool_use_id"].toString(), block[u"content"],
               block[u"is_error"].toBool()
                   || block[u"content"][u"type"].toString().endsWith(u"_error"));
    else if (block.isString() || block[u"text"].isString())
        m_builder.addText(steptype::reply, textOfContent(block));
    else if (block.isObject() && type != u"redacted_thinking" && type != u"token_budget")
        m_builder.countUnknown("assistant/" + type);
}

/// OpenAI counts cached tokens within the prompt's; Anthropic counts them apart.
void PlainMessages::readUsage(const QJsonObject &message)
{
    const QString model = message[u"model"].toString(m_builder.run().model);
    if (m_builder.run().model.isEmpty())
        m_builder.run().model = model;
    const QJsonObject usage = message[u"usage"].toObject();
    if (usage.isEmpty())
        return;
    const qint64 prompt = tokenCountOf(usage[u"prompt_tokens"]);
    const qint64 cached =
        qMin(prompt, tokenCountOf(usage[u"prompt_tokens_details"][u"cached_tokens"]));
    m_builder.addUsage(
        model,
        {.input = tokenCountOf(usage[u"input_tokens"]) + prompt - cached,
         .cacheRead = tokenCountOf(usage[u"cache_read_input_tokens"]) + cached,
         .cacheWrite = tokenCountOf(usage[u"cache_creation_input_tokens"]),
         .output = tokenCountOf(firstValueOf(usage, {u"output_tokens", u"completion_tokens"}))});
}

void PlainMessages::call(const QString &id, const QString &tool, const QJsonValue &arguments)
{
    m_unanswered[id] += addPlainCall(m_builder, tool, toolInputOf(arguments));
}

void PlainMessages::answer(const QString &id, const QJsonValue &content, bool failed)
{
    const QString output = content.isObject() && !content[u"text"].isString()
                               ? QString::fromUtf8(canonicalJson(content))
                               : textOfContent(content);
    const auto waiting = m_unanswered.find(id);
    if (waiting == m_unanswered.end())
        return m_builder.addText(steptype::notice, output);
    answerPlainCall(m_builder, waiting->takeLast(), output, failed);
    if (waiting->isEmpty())
        m_unanswered.erase(waiting);
}

} // namespace cairn

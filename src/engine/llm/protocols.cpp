#include "protocols.h"

#include "engine/base/json.h"

#include <QJsonArray>

namespace cairn::llm {
namespace {

QJsonArray chatMessages(const Request &request, bool withSystem)
{
    QJsonArray messages;
    if (withSystem && !request.system.isEmpty())
        messages += QJsonObject{{"role", "system"}, {"content", request.system}};
    for (const Message &message : request.messages) {
        messages +=
            QJsonObject{{"role", message.role == Message::Role::User ? "user" : "assistant"},
                        {"content", message.text}};
    }
    return messages;
}

QJsonObject withTemperature(QJsonObject object, const Request &request)
{
    if (request.temperature)
        object.insert("temperature", *request.temperature);
    return object;
}

WireRequest geminiRequest(const QString &model, const Request &request)
{
    const auto parts = [](const QString &text) { return QJsonArray{QJsonObject{{"text", text}}}; };
    QJsonArray contents;
    for (const Message &message : request.messages) {
        contents += QJsonObject{{"role", message.role == Message::Role::User ? "user" : "model"},
                                {"parts", parts(message.text)}};
    }
    QJsonObject body{{"contents", contents},
                     {"generationConfig",
                      withTemperature({{"maxOutputTokens", request.maxOutputTokens}}, request)}};
    if (!request.system.isEmpty())
        body.insert("systemInstruction", QJsonObject{{"parts", parts(request.system)}});
    return {.path = "/v1beta/models/" + model.section('/', -1) + ":streamGenerateContent",
            .query = "alt=sse",
            .body = body};
}

WireRequest claudeRequest(const QString &model, const Request &request)
{
    QJsonObject body{{"model", model},
                     {"max_tokens", request.maxOutputTokens},
                     {"messages", chatMessages(request, false)},
                     {"stream", true}};
    if (!request.system.isEmpty())
        body.insert("system", request.system);
    return {.path = "/v1/messages", .headers = {{"anthropic-version", "2023-06-01"}}, .body = body};
}

WireRequest openAiRequest(const Target &target, const Request &request)
{
    QJsonObject body{
        {"model", target.model}, {"messages", chatMessages(request, true)}, {"stream", true}};
    // Other servers know only the older name of the limit, which OpenAI's newer models refuse.
    if (target.provider == Provider::OpenAi) {
        body.insert("max_completion_tokens", request.maxOutputTokens);
        body.insert("stream_options", QJsonObject{{"include_usage", true}});
    } else {
        body = withTemperature(body, request);
        body.insert("max_tokens", request.maxOutputTokens);
    }
    return {.path = "/chat/completions", .body = body};
}

WireRequest ollamaRequest(const QString &model, const Request &request)
{
    QJsonObject options = withTemperature({{"num_predict", request.maxOutputTokens}}, request);
    if (request.windowTokens > 0)
        options.insert("num_ctx", request.windowTokens);
    return {.path = "/api/chat",
            .body = {{"model", model},
                     {"messages", chatMessages(request, true)},
                     {"stream", true},
                     {"options", options}}};
}

} // namespace

WireRequest wireRequest(const Target &target, const Request &request, const QByteArray &key)
{
    WireRequest wire;
    if (target.provider == Provider::Gemini) {
        wire = geminiRequest(target.model, request);
        wire.headers.insert("x-goog-api-key", key);
    } else if (target.provider == Provider::Claude) {
        wire = claudeRequest(target.model, request);
        wire.headers.insert("x-api-key", key);
    } else {
        wire = target.provider == Provider::Ollama ? ollamaRequest(target.model, request)
                                                   : openAiRequest(target, request);
        if (!key.isEmpty())
            wire.headers.insert("Authorization", "Bearer " + key);
    }
    return wire;
}

QString StreamReader::read(const QByteArray &bytes)
{
    QString text;
    qsizetype from = 0;
    for (qsizetype end = 0; (end = bytes.indexOf('\n', from)) >= 0; from = end + 1) {
        const QByteArray line =
            (std::exchange(m_line, {}) + bytes.sliced(from, end - from)).trimmed();
        if (m_provider == Provider::Ollama)
            text += readEvent(parseJson(line).object());
        else if (line.startsWith("data:"))
            m_data += line.sliced(5) + '\n';
        else if (line.isEmpty())
            text += readEvent(parseJson(std::exchange(m_data, {})).object());
    }
    m_line += bytes.sliced(from);
    return text;
}

QString StreamReader::readEvent(const QJsonObject &event)
{
    if (event["error"].isObject() || event["error"].isString())
        fault = event;
    if (event.isEmpty() || !fault.isEmpty())
        return {};
    switch (m_provider) {
    case Provider::Gemini:
        return readGemini(event);
    case Provider::Claude:
        return readClaude(event);
    case Provider::OpenAi:
    case Provider::Compatible:
        return readOpenAi(event);
    case Provider::Ollama:
        return readOllama(event);
    }
    return {};
}

void StreamReader::stopFor(const QString &reason)
{
    static const QStringList complete = {"stop", "end_turn", "stop_sequence", "eos"};
    static const QStringList refused = {"refusal",    "content_filter",     "safety",   "spii",
                                        "recitation", "prohibited_content", "blocklist"};
    if (reason.isEmpty() || ending == Reply::Ending::Refused)
        return;
    ending = complete.contains(reason, Qt::CaseInsensitive)  ? Reply::Ending::Complete
             : refused.contains(reason, Qt::CaseInsensitive) ? Reply::Ending::Refused
                                                             : Reply::Ending::CutOff;
    if (!refusal.isEmpty())
        ending = Reply::Ending::Refused;
}

QString StreamReader::readGemini(const QJsonObject &event)
{
    const QJsonValue usage = event["usageMetadata"];
    inputTokens = usage["promptTokenCount"].toInteger(inputTokens);
    outputTokens = qMax(outputTokens, qint64(usage["candidatesTokenCount"].toInt())
                                          + usage["thoughtsTokenCount"].toInt());
    refusal += event["promptFeedback"]["blockReason"].toString();
    const QJsonValue candidate = event["candidates"][0];
    stopFor(refusal.isEmpty() ? candidate["finishReason"].toString() : "refusal");
    QString text;
    const QJsonArray parts = candidate["content"]["parts"].toArray();
    for (const QJsonValue part : parts) {
        if (!part["thought"].toBool())
            text += part["text"].toString();
    }
    return text;
}

QString StreamReader::readClaude(const QJsonObject &event)
{
    const QJsonValue usage = event.contains("message") ? event["message"]["usage"] : event["usage"];
    inputTokens = usage["input_tokens"].toInteger(inputTokens);
    outputTokens = usage["output_tokens"].toInteger(outputTokens);
    const QJsonValue delta = event["delta"];
    refusal += delta["stop_details"]["explanation"].toString();
    stopFor(delta["stop_reason"].toString());
    return delta["type"] == "text_delta" ? delta["text"].toString() : QString();
}

QString StreamReader::readOpenAi(const QJsonObject &event)
{
    inputTokens = event["usage"]["prompt_tokens"].toInteger(inputTokens);
    outputTokens = event["usage"]["completion_tokens"].toInteger(outputTokens);
    const QJsonValue choice = event["choices"][0];
    refusal += choice["delta"]["refusal"].toString();
    stopFor(choice["finish_reason"].toString());
    return choice["delta"]["content"].toString();
}

QString StreamReader::readOllama(const QJsonObject &event)
{
    inputTokens = event["prompt_eval_count"].toInteger(inputTokens);
    outputTokens = event["eval_count"].toInteger(outputTokens);
    if (event["done"].toBool())
        stopFor(event["done_reason"].toString("stop"));
    return event["message"]["content"].toString();
}

} // namespace cairn::llm

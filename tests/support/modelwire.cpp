#include "modelwire.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cairn::testing {
namespace {

using llm::Provider;
using Ending = ModelServer::Ending;

QByteArray wireString(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray wireEvent(Provider protocol, const QByteArray &json)
{
    if (protocol == Provider::Ollama)
        return json + '\n';
    if (protocol == Provider::Claude)
        return "event: " + QJsonDocument::fromJson(json)["type"].toString().toUtf8()
               + "\ndata: " + json + "\n\n";
    return "data: " + json + (protocol == Provider::Gemini ? "\r\n\r\n" : "\n\n");
}

/// What comes before the text; the thoughts among it are no part of the reply.
QByteArrayList openingEvents(Provider protocol)
{
    switch (protocol) {
    case Provider::Gemini:
        return {
            R"({"candidates":[{"content":{"role":"model","parts":[{"text":"Hm.","thought":true}]}}]})"};
    case Provider::Claude:
        return {
            R"({"type":"message_start","message":{"role":"assistant","content":[],"usage":{"input_tokens":11,"output_tokens":1}}})",
            R"({"type":"ping"})",
            R"({"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"Hm."}})",
            R"({"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}})"};
    case Provider::Ollama:
        return {R"({"message":{"role":"assistant","content":"","thinking":"Hm."},"done":false})"};
    default:
        return {
            R"({"choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"finish_reason":null}],"usage":null})"};
    }
}

QByteArray textEvent(Provider protocol, const QString &piece)
{
    const QByteArray text = wireString(piece);
    switch (protocol) {
    case Provider::Gemini:
        return R"({"candidates":[{"content":{"role":"model","parts":[{"text":)" + text + "}]}}]}";
    case Provider::Claude:
        return R"({"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":)"
               + text + "}}";
    case Provider::Ollama:
        return R"({"message":{"role":"assistant","content":)" + text + R"(},"done":false})";
    default:
        return R"({"choices":[{"index":0,"delta":{"content":)" + text
               + R"(},"finish_reason":null}]})";
    }
}

QByteArrayList closingEvents(Provider protocol, Ending ending)
{
    const auto reason = [ending](const char *complete, const char *cutOff, const char *refused) {
        return wireString(ending == Ending::Complete ? complete
                          : ending == Ending::CutOff ? cutOff
                                                     : refused);
    };
    switch (protocol) {
    case Provider::Gemini:
        return {
            R"({"candidates":[{"finishReason":)" + reason("STOP", "MAX_TOKENS", "SAFETY")
            + R"(}],"usageMetadata":{"promptTokenCount":11,"candidatesTokenCount":5,"thoughtsTokenCount":2}})"};
    case Provider::Claude:
        return {R"({"type":"content_block_stop","index":1})",
                R"({"type":"message_delta","delta":{"stop_reason":)"
                    + reason("end_turn", "max_tokens", "refusal")
                    + R"(,"stop_details":null},"usage":{"input_tokens":null,"output_tokens":7}})",
                R"({"type":"message_stop"})"};
    case Provider::Ollama:
        return {R"({"message":{"role":"assistant","content":""},"done":true,"done_reason":)"
                + reason("stop", "length", "stop") + R"(,"prompt_eval_count":11,"eval_count":7})"};
    default:
        return {R"({"choices":[{"index":0,"delta":{},"finish_reason":)"
                    + reason("stop", "length", "content_filter") + "}]}",
                R"({"choices":[],"usage":{"prompt_tokens":11,"completion_tokens":7}})", "[DONE]"};
    }
}

struct WireError
{
    int status;
    QByteArray claudeType;
    QByteArray openAiCode;
    QByteArray geminiDetail = "{}";
};

WireError wireErrorFor(Provider protocol, Ending ending)
{
    switch (ending) {
    case Ending::BadKey:
        return {protocol == Provider::Gemini ? 400 : 401, "authentication_error", "invalid_api_key",
                R"({"reason":"API_KEY_INVALID"})"};
    case Ending::Quota:
        return {protocol == Provider::Claude || protocol == Provider::Ollama ? 402 : 429,
                "billing_error", "insufficient_quota",
                R"({"violations":[{"quotaId":"GenerateRequestsPerDayPerProjectPerModel"}]})"};
    case Ending::RateLimited:
        return {429, "rate_limit_error", "rate_limit_exceeded"};
    case Ending::Rejected:
        return {404, "not_found_error", "model_not_found"};
    default:
        return {protocol == Provider::Claude ? 529 : 503, "overloaded_error", "server_error"};
    }
}

QByteArray errorBody(Provider protocol, const WireError &error, const QString &said)
{
    const QByteArray message = wireString(said.isEmpty() ? "The server says no." : said);
    switch (protocol) {
    case Provider::Gemini:
        return R"({"error":{"code":)" + QByteArray::number(error.status) + R"(,"message":)"
               + message + R"(,"details":[)" + error.geminiDetail + "]}}";
    case Provider::Claude:
        return R"({"type":"error","error":{"type":")" + error.claudeType + R"(","message":)"
               + message + "}}";
    case Provider::Ollama:
        return R"({"error":)" + message + '}';
    default:
        return R"({"error":{"message":)" + message + R"(,"code":")" + error.openAiCode + R"("}})";
    }
}

} // namespace

QByteArray httpResponse(const ModelServer::Received &request, const ModelServer::Response &response)
{
    if (!response.raw.isEmpty())
        return response.raw;
    const Provider protocol = request.protocol;
    if (response.ending > Ending::Refused) {
        const WireError error = wireErrorFor(protocol, response.ending);
        const QByteArray body = errorBody(protocol, error, response.text);
        return "HTTP/1.1 " + QByteArray::number(error.status) + " No\r\nConnection: close\r\n"
               + (response.retryAfter.isEmpty() ? QByteArray()
                                                : "Retry-After: " + response.retryAfter + "\r\n")
               + "Content-Type: application/json\r\nContent-Length: "
               + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    QByteArrayList events = openingEvents(protocol);
    const QStringList words = response.text.split(' ');
    for (qsizetype i = 0; i < words.size(); ++i)
        events += textEvent(protocol, (i > 0 ? " " : "") + words[i]);
    if (response.stream == ModelServer::Stream::Whole)
        events += closingEvents(protocol, response.ending);
    if (response.stream == ModelServer::Stream::Faulty)
        events += errorBody(protocol, wireErrorFor(protocol, Ending::Unavailable), {});
    QByteArray body;
    for (const QByteArray &event : std::as_const(events))
        body += wireEvent(protocol, event);

    // Chunks end inside lines and characters, as packets do.
    constexpr qsizetype chunkSize = 37;
    QByteArray http =
        "HTTP/1.1 200 OK\r\nConnection: close\r\nTransfer-Encoding: chunked\r\nContent-Type: ";
    http +=
        protocol == Provider::Ollama ? "application/x-ndjson\r\n\r\n" : "text/event-stream\r\n\r\n";
    for (qsizetype at = 0; at < body.size(); at += chunkSize) {
        const QByteArray chunk = body.mid(at, chunkSize);
        http += QByteArray::number(chunk.size(), 16) + "\r\n" + chunk + "\r\n";
    }
    const bool ends = response.stream == ModelServer::Stream::Whole
                      || response.stream == ModelServer::Stream::Faulty;
    return ends ? http + "0\r\n\r\n" : http;
}

} // namespace cairn::testing

#include "jsonrpc.h"

#include "engine/base/json.h"
#include "engine/serve/servelimits.h"

#include <QJsonDocument>

namespace cairn::serve::rpc {
namespace {

Message messageFrom(const QJsonValue &json)
{
    const QJsonValue id = json["id"];
    const bool hasId = id.isString() || id.isDouble();
    Message message{hasId ? id : QJsonValue(QJsonValue::Undefined), json["method"].toString(),
                    json["params"].toObject()};
    const bool isResponse = !json["result"].isUndefined() || !json["error"].isUndefined();
    if (json["jsonrpc"] != QJsonValue("2.0"))
        message.fault = {InvalidRequest, R"(a message is an object with "jsonrpc": "2.0")"};
    else if (message.method.isEmpty() && isResponse)
        return message;
    else if (message.method.isEmpty())
        message.fault = {InvalidRequest, "the message names no method"};
    else if (!hasId && !id.isUndefined())
        message.fault = {InvalidRequest, "an id is a string or a number"};
    else if (!json["params"].isObject() && !json["params"].isUndefined()
             && !json["params"].isNull())
        message.fault = {InvalidRequest, "params must be an object"};
    return message;
}

} // namespace

Delivery parse(const QByteArray &bytes)
{
    QJsonParseError error;
    const QJsonDocument document = parseJson(bytes, &error);
    if (document.isNull())
        return faulty({ParseError, "not valid JSON: " + error.errorString()});
    if (document.isObject())
        return {{messageFrom(document.object())}};
    const QJsonArray batch = document.array();
    if (batch.isEmpty() || batch.size() > limits::mcpBatchMessages) {
        return faulty(
            {InvalidRequest,
             QString("a batch holds from 1 to %1 messages").arg(limits::mcpBatchMessages)});
    }
    Delivery delivery{.isBatch = true};
    for (const QJsonValue item : batch)
        delivery.messages += messageFrom(item);
    return delivery;
}

Delivery faulty(const Fault &fault)
{
    return {{Message{.fault = fault}}};
}

QJsonObject success(const QJsonValue &id, const QJsonObject &result)
{
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", result}};
}

QJsonObject failure(const QJsonValue &id, const Fault &fault)
{
    QJsonObject error{{"code", int(fault.code)}, {"message", fault.message}};
    error.insert("data", fault.data);
    return {{"jsonrpc", "2.0"}, {"id", id.isUndefined() ? QJsonValue() : id}, {"error", error}};
}

} // namespace cairn::serve::rpc

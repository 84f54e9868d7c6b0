#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

/// JSON-RPC 2.0 envelopes, as MCP narrows them.
namespace cairn::serve::rpc {

enum Code {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ResourceNotFound = -32002, ///< Only in the revisions with a handshake.
    HeaderMismatch = -32020,
    UnsupportedVersion = -32022,
};

struct Fault
{
    Code code;
    QString message;
    QJsonValue data = QJsonValue::Undefined;
};

struct Message
{
    QJsonValue id = QJsonValue::Undefined;
    QString method; ///< Empty in a client's response, which we never ask for.
    QJsonObject params;
    std::optional<Fault> fault; ///< Why it is not a message at all.

    bool isRequest() const { return !fault && !method.isEmpty() && !id.isUndefined(); }
};

/// One line of input, or one POST.
struct Delivery
{
    QList<Message> messages; ///< Never empty.
    bool isBatch = false;
};

Delivery parse(const QByteArray &bytes);
/// What a delivery is replaced by when it cannot be taken.
Delivery faulty(const Fault &fault);

QJsonObject success(const QJsonValue &id, const QJsonObject &result);
QJsonObject failure(const QJsonValue &id, const Fault &fault);

} // namespace cairn::serve::rpc

#include "exchange.h"

#include "methods.h"

#include "engine/serve/servelimits.h"

#include <QJsonDocument>

namespace cairn::serve {
namespace {

QByteArray onOneLine(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Exchange::Reply faultReply(const rpc::Message &message, const rpc::Fault &fault, int httpStatus)
{
    return {onOneLine(rpc::failure(message.id, fault)), httpStatus, fault.message};
}

} // namespace

Cancellations::Flag Cancellations::watch(const QString &client, const QJsonValue &id)
{
    const Flag flag = std::make_shared<std::atomic_bool>();
    const QMutexLocker locked(&m_mutex);
    m_watched.removeIf([](const Watched &watched) { return watched.flag.expired(); });
    m_watched += {client, id, flag};
    return flag;
}

void Cancellations::cancel(const QString &client, const QJsonValue &id)
{
    const QMutexLocker locked(&m_mutex);
    QList<Flag> flags;
    for (const Watched &watched : std::as_const(m_watched)) {
        if (const Flag flag = watched.flag.lock();
            flag && watched.client == client && watched.id == id)
            flags += flag;
    }
    if (flags.size() == 1)
        *flags.first() = true;
}

Exchange::Exchange(rpc::Delivery delivery, McpHeaders headers, Cancellations &cancellations,
                   const QString &client)
    : m_delivery(std::move(delivery)), m_headers(std::move(headers))
{
    for (const rpc::Message &message : messages()) {
        m_cancelled += message.isRequest() ? cancellations.watch(client, message.id) : nullptr;
        if (!message.fault && message.method == u"notifications/cancelled")
            cancellations.cancel(client, message.params["requestId"]);
    }
}

Exchange::Reply Exchange::answer(const Offer &offer, const std::function<bool()> &hasLeft) const
{
    if (!m_delivery.isBatch)
        return answerOne(0, offer, hasLeft, limits::mcpReplyBytes);
    QByteArrayList replies;
    QString failure;
    qint64 room = limits::mcpReplyBytes;
    for (qsizetype i = 0; i < messages().size(); ++i) {
        if (const Reply reply = answerOne(i, offer, hasLeft, room); !reply.json.isEmpty()) {
            room -= reply.json.size();
            replies += reply.json;
            if (!reply.failure.isEmpty())
                failure = reply.failure;
        }
    }
    return {replies.isEmpty() ? QByteArray() : '[' + replies.join(',') + ']', 200, failure};
}

Exchange::Reply Exchange::answerOne(qsizetype position, const Offer &offer,
                                    const std::function<bool()> &hasLeft, qint64 room) const
{
    const rpc::Message &message = messages().at(position);
    if (message.fault)
        return faultReply(message, *message.fault, 400);
    if (!message.isRequest())
        return {};
    if (const std::optional<rpc::Fault> fault = revisionFault(message, m_headers))
        return faultReply(message, *fault, 400);
    const bool stateless = isStateless(message, m_headers);
    if (stateless && m_delivery.isBatch)
        return faultReply(message, {rpc::InvalidRequest, "this revision has no batches"}, 400);

    const Progress progress{.isCancelled = [&] {
        return *m_cancelled.at(position) || (stateless && hasLeft && hasLeft());
    }};
    if (*m_cancelled.at(position))
        return {};
    const auto outcome = callMethod(message, stateless, offer, progress);
    if (*m_cancelled.at(position))
        return {};
    // The clients of older revisions take any status but 200 for a failure of the transport.
    if (const auto *fault = std::get_if<rpc::Fault>(&outcome))
        return faultReply(message, *fault,
                          stateless && fault->code == rpc::MethodNotFound ? 404 : 200);
    const auto &result = std::get<QJsonObject>(outcome);
    const QByteArray json = onOneLine(rpc::success(message.id, result));
    if (json.size() <= room)
        return {json, 200,
                result["isError"].toBool() ? result["content"][0]["text"].toString() : QString()};
    return faultReply(
        message,
        {rpc::InvalidParams, QString("the reply is over the limit of %1 bytes; ask for less")
                                 .arg(limits::mcpReplyBytes)},
        200);
}

} // namespace cairn::serve

#pragma once

#include "offer.h"
#include "revisions.h"

#include <QMutex>

#include <atomic>
#include <memory>

namespace cairn::serve {

/// The requests under way, so that `notifications/cancelled` can find them. Safe on any thread.
class Cancellations
{
public:
    using Flag = std::shared_ptr<std::atomic_bool>;

    /// The request can be cancelled for as long as the flag is held.
    Flag watch(const QString &client, const QJsonValue &id);
    /// Without sessions two agents may share a key and an id, and then neither is cancelled.
    void cancel(const QString &client, const QJsonValue &id);

private:
    struct Watched
    {
        QString client;
        QJsonValue id;
        std::weak_ptr<std::atomic_bool> flag;
    };

    QMutex m_mutex;
    QList<Watched> m_watched;
};

/// One delivery of MCP messages, and its reply, on either transport.
class Exchange
{
public:
    struct Reply
    {
        QByteArray json; ///< Empty if nothing is to be sent.
        int httpStatus = 200;
        QString failure; ///< Why a request, or the last of a batch that did, failed.
    };

    /// Quick: it notes requests and cancellations in the order of their arrival.
    Exchange(rpc::Delivery delivery, McpHeaders headers, Cancellations &cancellations,
             const QString &client = {});

    const QList<rpc::Message> &messages() const { return m_delivery.messages; }
    /// Runs the requests. `hasLeft` cancels those of the stateless revision.
    Reply answer(const Offer &offer, const std::function<bool()> &hasLeft = {}) const;

private:
    Reply answerOne(qsizetype position, const Offer &offer, const std::function<bool()> &hasLeft,
                    qint64 room) const;

    rpc::Delivery m_delivery;
    McpHeaders m_headers;
    QList<Cancellations::Flag> m_cancelled; ///< For each message; null if it is no request.
};

} // namespace cairn::serve

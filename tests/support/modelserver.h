#pragma once

#include "engine/llm/client.h"

#include <QJsonObject>
#include <QMutex>
#include <QTemporaryDir>
#include <QThread>

class QTcpSocket;

namespace cairn::testing {

/// A loopback server that speaks every provider's protocol. It runs on a thread of its own, so a
/// test may block on ask() or on a Program.
///
/// While it lives, the environment points all providers at it, with a key for each vendor, and a
/// folder stands in for the keychain. Programs started meanwhile inherit that.
///
///     ModelServer server;
///     server.queue({.ending = Ending::RateLimited, .retryAfter = "0"});
///     server.queue({.text = "Hello"});
class ModelServer
{
public:
    using Ending = llm::Reply::Ending;
    enum class Stream {
        Whole,
        Dropped, ///< The connection closes after the text.
        Stalled, ///< Nothing more comes after the text.
        Faulty,  ///< An error event follows the text.
    };

    struct Response
    {
        QString text;
        Ending ending = Ending::Complete; ///< Sent as that provider would report it.
        Stream stream = Stream::Whole;
        QByteArray retryAfter;
        QByteArray raw; ///< If set, the whole HTTP response.
    };

    struct Received
    {
        llm::Provider protocol = llm::Provider::OpenAi;
        QByteArray path;                      ///< With its query.
        QMap<QByteArray, QByteArray> headers; ///< By lower-case name.
        QJsonObject body;
        QString text; ///< The system text and the messages, as Outgoing::text() gives them.
    };

    ModelServer();
    ~ModelServer();
    Q_DISABLE_COPY_MOVE(ModelServer)

    QString address() const;
    static QByteArray keyOf(llm::Provider vendor);
    /// Every file here is a key in the stand-in keychain.
    QString keychainFolder() const { return m_keychain.filePath("entries"); }

    /// For the next request that has none yet.
    void queue(const Response &response);
    /// For requests after the queue has run out. It is called on the server's thread.
    void respondWith(std::function<Response(const Received &)> respond);
    QList<Received> received() const;

private:
    void serve(QTcpSocket &socket);
    void setVariable(const QString &name, const QByteArray &value);

    QThread m_thread;
    quint16 m_port = 0;
    QTemporaryDir m_keychain;
    QMap<QByteArray, QByteArray> m_earlierVariables;
    mutable QMutex m_mutex;
    QList<Response> m_queue;
    std::function<Response(const Received &)> m_respond;
    QList<Received> m_received;
};

} // namespace cairn::testing

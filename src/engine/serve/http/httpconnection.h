#pragma once

#include "listener.h"

#include <QElapsedTimer>
#include <QThreadPool>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include <set>

// Only the listener includes this: Boost is slow to compile.
namespace cairn::serve {

namespace asio = boost::asio;
namespace beast = boost::beast::http;
using Tcp = asio::ip::tcp;
using Failure = boost::system::error_code;
using Clock = std::chrono::steady_clock;

class HttpConnection;

/// What a listener's connections share. But for `workers`, only the listener's thread changes it.
struct HttpService
{
    const Listener *owner = nullptr;
    ListenerOptions options;
    std::optional<asio::ssl::context> tls;
    asio::io_context events{1};
    std::set<std::shared_ptr<HttpConnection>> connections;
    QThreadPool workers;
};

/// Reads a request, has a worker answer it, writes the reply, and starts again. A read is pending
/// even while the worker runs, which is how a client that leaves is noticed.
class HttpConnection : public std::enable_shared_from_this<HttpConnection>
{
public:
    /// One that `isSurplus` answers 503.
    HttpConnection(HttpService &service, Tcp::socket socket, bool isSurplus);
    void start();
    void close();
    /// Since when it has had no request to its name; nothing while it is serving one.
    std::optional<Clock::time_point> unusedSince() const;

private:
    enum class Phase { Handshake, Idle, Head, Body, Working, Writing, Draining, Closed };
    using Transferred = std::function<void(const Failure &, size_t)>;

    void allow(Clock::duration time);
    void allowAnyTime();
    Clock::duration timeFor(qint64 bytes) const;
    void timeOut();

    void awaitRequest();
    void read();
    /// `then` hears whether it was all written.
    void write(const QByteArray &bytes, std::function<void(bool)> then);

    void advance();
    void parse();
    /// Runs `job` on a worker. Until it hands back, the request and the endpoint are the worker's.
    void work(std::function<void()> job);
    void handBack(std::function<void()> next);
    void admit();
    void awaitBody();
    void answer();

    /// On the worker.
    void deliver(const HttpResponse &response);
    void refuseBody();
    void refuse(int status, const QString &detail);
    void reply(const HttpResponse &response);
    void finish(const HttpResponse &response, bool keepsAlive);
    void finish(const HttpResponse &response, const QByteArray &lastBytes, bool keepsAlive);
    /// Closing with input unread would reset the connection, and the client could lose its reply.
    void drain();

    HttpService &m_service;
    Tcp::socket m_socket;
    std::optional<asio::ssl::stream<Tcp::socket &>> m_tls;
    asio::steady_timer m_timer;
    const bool m_isSurplus;
    QString m_peer;
    const std::shared_ptr<std::atomic_bool> m_hasLeft = std::make_shared<std::atomic_bool>();
    Phase m_phase = Phase::Handshake;
    Clock::time_point m_since;

    std::array<char, 16 * limits::KiB> m_piece{};
    QByteArray m_input;
    bool m_isReading = false;

    std::optional<beast::request_parser<beast::string_body>> m_parser;
    qint64 m_receivedBytes = 0;
    HttpRequest m_request;
    HttpEndpoint m_endpoint;
    LoggedRequest m_logged;
    QElapsedTimer m_elapsed;
};

} // namespace cairn::serve

// The only file that includes Boost, which is slow to compile.
#include "listener.h"

#include "engine/base/tr.h"

#include <QElapsedTimer>
#include <QThreadPool>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include <openssl/x509v3.h>

#include <future>
#include <set>
#include <thread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#endif

namespace cairn::serve {

namespace asio = boost::asio;
namespace beast = boost::beast::http;
using Tcp = asio::ip::tcp;
using Failure = boost::system::error_code;
using Clock = std::chrono::steady_clock;

namespace {

/// A child process that inherited a socket would keep it open after the server has closed it.
void keepFromChildren([[maybe_unused]] Tcp::socket::native_handle_type handle)
{
#ifdef Q_OS_UNIX
    ::fcntl(handle, F_SETFD, FD_CLOEXEC);
#endif
}

QByteArray bytesOf(boost::beast::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

QByteArray headOf(const HttpResponse &response, bool isChunked, bool keepsAlive)
{
    QByteArray head = "HTTP/1.1 " + QByteArray::number(response.status) + ' '
                      + bytesOf(beast::obsolete_reason(beast::int_to_status(response.status)));
    const auto add = [&head](const QByteArray &name, QByteArray value) {
        head += "\r\n" + name + ": " + value.replace('\r', ' ').replace('\n', ' ');
    };
    if (!response.contentType.isEmpty())
        add("Content-Type", response.contentType);
    if (isChunked)
        add("Transfer-Encoding", "chunked");
    else if (!response.stream)
        add("Content-Length", QByteArray::number(response.body.size()));
    add("Connection", keepsAlive ? "keep-alive" : "close");
    add("Cache-Control", "no-store");
    add("X-Content-Type-Options", "nosniff");
    for (const auto &[name, value] : response.headers)
        add(name, value);
    return head + "\r\n\r\n";
}

Result<asio::ssl::context> tlsContext(const ListenerOptions &options)
{
    asio::ssl::context context(asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
    // OpenSSL would ask on the terminal for the password of an encrypted key.
    SSL_CTX_set_default_passwd_cb(context.native_handle(),
                                  [](char *, int, int, void *) { return 0; });
    Failure failure;
    if (context.use_certificate_chain_file(options.tlsCertificate.toStdString(), failure)) {
        return Error{ErrorCode::Invalid,
                     Tr::tr("cannot read a PEM certificate from %1").arg(options.tlsCertificate)};
    }
    if (context.use_private_key_file(options.tlsKey.toStdString(), asio::ssl::context::pem, failure)
        || SSL_CTX_check_private_key(context.native_handle()) != 1) {
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 is not the unencrypted PEM key of the certificate %2")
                         .arg(options.tlsKey, options.tlsCertificate)};
    }
    return context;
}

} // namespace

/// What the connections share. But for `workers`, only the listener's thread changes it.
class Listener::Hub
{
public:
    Result<void> listen();
    void accept();
    void stop();

    const Listener *owner = nullptr;
    ListenerOptions options;
    std::optional<asio::ssl::context> tls;
    asio::io_context events{1};
    Tcp::acceptor acceptor{events};
    asio::steady_timer pause{events};
    quint16 port = 0;
    std::set<std::shared_ptr<Connection>> connections;
    QThreadPool workers;
    std::thread thread;

private:
    bool makeRoom();
};

/// Reads a request, has a worker answer it, writes the reply, and starts again. A read is pending
/// even while the worker runs, which is how a client that leaves is noticed.
class Listener::Connection : public std::enable_shared_from_this<Connection>
{
public:
    Connection(Hub &hub, Tcp::socket socket, bool isSurplus)
        : m_hub(hub), m_socket(std::move(socket)), m_timer(hub.events), m_isSurplus(isSurplus)
    {
        Failure ignored;
        keepFromChildren(m_socket.native_handle());
        std::ignore = m_socket.set_option(Tcp::no_delay(true), ignored);
        m_peer = QString::fromStdString(m_socket.remote_endpoint(ignored).address().to_string());
        if (m_peer.startsWith("::ffff:") && m_peer.contains('.'))
            m_peer = m_peer.section(':', -1);
    }

    void start()
    {
        m_since = Clock::now();
        allow(m_hub.options.limits.headTime);
        if (!m_hub.tls)
            return awaitRequest();
        m_tls.emplace(m_socket, *m_hub.tls);
        m_tls->async_handshake(asio::ssl::stream_base::server,
                               [self = shared_from_this()](const Failure &failure) {
                                   failure ? self->close() : self->awaitRequest();
                               });
    }

    void close()
    {
        Failure ignored;
        m_phase = Phase::Closed;
        *m_hasLeft = true;
        m_timer.cancel();
        std::ignore = m_socket.close(ignored);
        m_hub.connections.erase(shared_from_this());
    }

    /// Since when it has had no request to its name; nothing while it is serving one.
    std::optional<Clock::time_point> unusedSince() const
    {
        const bool isUnused = m_phase <= Phase::Head || m_phase == Phase::Draining;
        return isUnused ? std::optional(m_since) : std::nullopt;
    }

private:
    enum class Phase { Handshake, Idle, Head, Body, Working, Writing, Draining, Closed };
    using Transferred = std::function<void(const Failure &, size_t)>;

    void allow(Clock::duration time)
    {
        m_timer.expires_after(time);
        m_timer.async_wait([self = shared_from_this()](const Failure &cancelled) {
            if (!cancelled && self->m_timer.expiry() <= Clock::now())
                self->timeOut();
        });
    }

    void allowAnyTime() { m_timer.expires_at(Clock::time_point::max()); }

    Clock::duration timeFor(qint64 bytes) const
    {
        return m_hub.options.limits.bodyTime
               + std::chrono::seconds(bytes / limits::httpBytesPerSecond);
    }

    void timeOut()
    {
        if (m_phase == Phase::Head || m_phase == Phase::Body)
            refuse(408, "the request took too long to arrive");
        else
            close();
    }

    void awaitRequest()
    {
        m_phase = Phase::Idle;
        m_parser.emplace();
        m_parser->header_limit(limits::httpHeadBytes);
        m_parser->body_limit(boost::none);
        m_request = {.peer = m_peer, .hasLeft = [hasLeft = m_hasLeft] { return hasLeft->load(); }};
        m_logged = {.peer = m_peer};
        m_endpoint = {};
        m_receivedBytes = 0;
        advance();
    }

    void read()
    {
        if (m_isReading || *m_hasLeft || m_input.size() > limits::httpHeadBytes)
            return;
        m_isReading = true;
        Transferred done = [self = shared_from_this()](const Failure &failure, size_t size) {
            self->m_isReading = false;
            self->m_input.append(self->m_piece.data(), qsizetype(size));
            if (failure)
                *self->m_hasLeft = true;
            self->advance();
        };
        if (m_tls)
            m_tls->async_read_some(asio::buffer(m_piece), std::move(done));
        else
            m_socket.async_read_some(asio::buffer(m_piece), std::move(done));
    }

    /// `then` hears whether it was all written.
    void write(const QByteArray &bytes, std::function<void(bool)> then)
    {
        allow(timeFor(bytes.size()));
        Transferred done = [self = shared_from_this(), bytes,
                            then = std::move(then)](const Failure &failure, size_t) {
            self->allowAnyTime();
            if (failure)
                self->close();
            then(self->m_phase != Phase::Closed);
        };
        const asio::const_buffer buffer(bytes.constData(), size_t(bytes.size()));
        if (m_tls)
            asio::async_write(*m_tls, buffer, std::move(done));
        else
            asio::async_write(m_socket, buffer, std::move(done));
    }

    void advance()
    {
        if (m_phase == Phase::Idle && !m_input.isEmpty()) {
            m_phase = Phase::Head;
            m_logged.time = QDateTime::currentDateTime();
            m_elapsed.start();
            allow(m_hub.options.limits.headTime);
        }
        if (m_phase == Phase::Head || m_phase == Phase::Body)
            parse();
        if (m_phase == Phase::Draining)
            m_input.clear();
        // A client that has only closed its sending side still gets its reply.
        if (*m_hasLeft && m_phase != Phase::Working && m_phase != Phase::Writing)
            return close();
        read();
    }

    void parse()
    {
        const auto isComplete = [this] {
            return m_phase == Phase::Head ? m_parser->is_header_done() : m_parser->is_done();
        };
        Failure failure;
        while (!failure && !m_input.isEmpty() && !isComplete()) {
            const size_t used =
                m_parser->put(asio::buffer(m_input.constData(), size_t(m_input.size())), failure);
            m_input.remove(0, qsizetype(used));
            m_receivedBytes += qint64(used);
        }
        const qint64 headBytes = m_phase == Phase::Head ? m_receivedBytes : 0;
        if (failure == beast::error::body_limit)
            return refuseBody();
        if (failure == beast::error::header_limit
            || headBytes + (isComplete() ? 0 : m_input.size()) > limits::httpHeadBytes) {
            return refuse(
                431,
                QString("the headers are over the limit of %1 bytes").arg(limits::httpHeadBytes));
        }
        if (failure && failure != beast::error::need_more)
            return refuse(400, "not valid HTTP: " + QString::fromStdString(failure.message()));
        if (isComplete())
            return m_phase == Phase::Head ? admit() : answer();
        if (m_phase == Phase::Body)
            allow(m_since + timeFor(qint64(m_parser->get().body().size())) - Clock::now());
    }

    /// Runs `job` on a worker. Until it hands back, the request and the endpoint are the worker's.
    void work(std::function<void()> job)
    {
        m_phase = Phase::Working;
        allowAnyTime();
        m_hub.workers.start([self = shared_from_this(), job = std::move(job),
                             busy = asio::make_work_guard(m_hub.events)] { job(); });
    }

    void handBack(std::function<void()> next)
    {
        asio::post(m_hub.events, [self = shared_from_this(), next = std::move(next)] { next(); });
    }

    void admit()
    {
        const auto &head = m_parser->get();
        m_request.method = bytesOf(head.method_string());
        m_request.setTarget(bytesOf(head.target()));
        for (const auto &field : head) {
            QByteArray &value = m_request.headers[bytesOf(field.name_string()).toLower()];
            value += (value.isEmpty() ? "" : ", ") + bytesOf(field.value());
        }
        m_logged.method = QString::fromLatin1(m_request.method);
        m_logged.path = m_request.path;
        if (m_isSurplus)
            return refuse(503, "the server has too many connections; try again shortly");
        // A proxy in front could take the end of such a body for the start of another request.
        if (m_request.headers.contains("transfer-encoding") && !m_parser->chunked())
            return refuse(400, "the only transfer encoding taken is chunked");

        work([this, hasBody = !m_parser->is_done()] {
            const Admission admission = m_hub.options.admit(*m_hub.owner, m_request);
            m_logged.caller = admission.caller;
            if (const auto *refusal = std::get_if<HttpResponse>(&admission.outcome))
                return deliver(*refusal);
            m_endpoint = std::get<HttpEndpoint>(admission.outcome);
            if (hasBody)
                handBack([this] { awaitBody(); });
            else
                deliver(m_endpoint.answer(m_request));
        });
    }

    void awaitBody()
    {
        if (m_phase == Phase::Closed)
            return;
        if (m_parser->content_length().value_or(0) > quint64(m_endpoint.maxBodyBytes))
            return refuseBody();
        m_parser->body_limit(quint64(m_endpoint.maxBodyBytes));
        const auto receive = [this](bool isOpen) {
            if (!isOpen)
                return;
            m_phase = Phase::Body;
            m_since = Clock::now();
            advance();
        };
        if (m_request.headers.value("expect").toLower() == "100-continue")
            write("HTTP/1.1 100 Continue\r\n\r\n", receive);
        else
            receive(true);
    }

    void answer()
    {
        work([this, body = std::move(m_parser->get().body())] {
            m_request.body = QByteArray::fromStdString(body);
            deliver(m_endpoint.answer(m_request));
        });
    }

    /// On the worker.
    void deliver(const HttpResponse &response)
    {
        if (!response.stream || m_request.method == "HEAD")
            return handBack([this, response] { reply(response); });

        const auto sendRaw = [this](const QByteArray &bytes) {
            const auto written = std::make_shared<std::promise<bool>>();
            std::future<bool> outcome = written->get_future();
            handBack([this, bytes, written] {
                write(bytes, [written](bool isOpen) { written->set_value(isOpen); });
            });
            return outcome.get() && !*m_hasLeft;
        };
        const bool isChunked = m_parser->get().version() >= 11;
        const bool keepsAlive = isChunked && m_parser->keep_alive();
        sendRaw(headOf(response, isChunked, keepsAlive));
        response.stream([&](const QByteArray &bytes) {
            m_logged.bytes += bytes.size();
            if (bytes.isEmpty())
                return !*m_hasLeft;
            return sendRaw(
                isChunked ? QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n" : bytes);
        });
        handBack([=, this] { finish(response, isChunked ? "0\r\n\r\n" : "", keepsAlive); });
    }

    void refuseBody()
    {
        refuse(413, QString("the body is over the limit of %1 bytes").arg(m_endpoint.maxBodyBytes));
    }

    void refuse(int status, const QString &detail)
    {
        finish(HttpResponse::refusal(status, detail), false);
    }

    void reply(const HttpResponse &response)
    {
        finish(response, m_parser->is_done() && m_parser->keep_alive());
    }

    void finish(const HttpResponse &response, bool keepsAlive)
    {
        const QByteArray body = m_request.method == "HEAD" ? QByteArray() : response.body;
        m_logged.bytes = body.size();
        finish(response, headOf(response, false, keepsAlive) + body, keepsAlive);
    }

    void finish(const HttpResponse &response, const QByteArray &lastBytes, bool keepsAlive)
    {
        m_logged.status = response.status;
        m_logged.summary = response.summary;
        m_logged.hasFailed = response.carriesFailure || response.status / 100 != 2;
        m_logged.milliseconds = m_elapsed.elapsed();
        if (m_hub.options.onRequest)
            m_hub.options.onRequest(m_logged);
        if (m_phase == Phase::Closed)
            return;
        m_phase = Phase::Writing;
        write(lastBytes, [this, keepsAlive](bool isOpen) {
            if (!isOpen)
                return;
            m_since = Clock::now();
            if (!keepsAlive)
                return drain();
            allow(m_hub.options.limits.idleTime);
            awaitRequest();
        });
    }

    /// Closing with input unread would reset the connection, and the client could lose its reply.
    void drain()
    {
        constexpr std::chrono::seconds lingering{5};
        Failure ignored;
        m_phase = Phase::Draining;
        std::ignore = m_socket.shutdown(Tcp::socket::shutdown_send, ignored);
        allow(lingering);
        advance();
    }

    Hub &m_hub;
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

Result<void> Listener::Hub::listen()
{
    Failure failure;
    const Tcp::endpoint place(asio::ip::make_address(options.address.toStdString(), failure),
                              options.port);
    if (failure)
        return Error{ErrorCode::Invalid, Tr::tr("%1 is not an IP address").arg(options.address)};
    if (!acceptor.open(place.protocol(), failure)) {
        keepFromChildren(acceptor.native_handle());
#ifdef Q_OS_UNIX // On Windows it would let two servers share the port.
        std::ignore = acceptor.set_option(Tcp::acceptor::reuse_address(true), failure);
#endif
        if (!acceptor.bind(place, failure)
            && !acceptor.listen(Tcp::acceptor::max_listen_connections, failure))
            port = acceptor.local_endpoint(failure).port();
    }
    if (!failure)
        return {};
    return Error{failure == asio::error::address_in_use ? ErrorCode::Busy : ErrorCode::Io,
                 Tr::tr("cannot listen on port %1 of %2: %3")
                     .arg(QString::number(options.port), options.address,
                          QString::fromLocal8Bit(failure.message()))};
}

/// Connections that send nothing give way, so that they cannot keep anyone else out.
bool Listener::Hub::makeRoom()
{
    while (std::ssize(connections) >= options.limits.connections) {
        const std::shared_ptr<Connection> oldest =
            std::ranges::min(connections, {}, [](const std::shared_ptr<Connection> &connection) {
                return connection->unusedSince().value_or(Clock::time_point::max());
            });
        if (!oldest->unusedSince())
            return false;
        oldest->close();
    }
    return true;
}

void Listener::Hub::accept()
{
    acceptor.async_accept([this](const Failure &failure, Tcp::socket socket) {
        if (!acceptor.is_open())
            return;
        if (failure) { // Most likely out of file descriptors, which an immediate retry cannot mend.
            pause.expires_after(std::chrono::milliseconds(50));
            return pause.async_wait([this](const Failure &) { accept(); });
        }
        const auto connection = std::make_shared<Connection>(*this, std::move(socket), !makeRoom());
        connections.insert(connection);
        connection->start();
        accept();
    });
}

void Listener::Hub::stop()
{
    Failure ignored;
    std::ignore = acceptor.close(ignored);
    for (const std::shared_ptr<Connection> &connection : std::exchange(connections, {}))
        connection->close();
}

Result<std::unique_ptr<Listener>> Listener::start(ListenerOptions options)
{
    auto hub = std::make_unique<Hub>();
    if (!options.tlsCertificate.isEmpty()) {
        CAIRN_ASSIGN(hub->tls, tlsContext(options));
    }
    // A thread for each request under way, so that a slow one makes no other wait.
    hub->workers.setMaxThreadCount(options.limits.connections);
    hub->options = std::move(options);
    CAIRN_TRY(hub->listen());
    return std::unique_ptr<Listener>(new Listener(std::move(hub)));
}

Listener::Listener(std::unique_ptr<Hub> hub) : m_hub(std::move(hub))
{
    m_hub->owner = this;
    m_hub->accept();
    m_hub->thread = std::thread([this] { m_hub->events.run(); });
}

// NOLINTNEXTLINE(bugprone-exception-escape): posting throws only when memory has run out.
Listener::~Listener()
{
    asio::post(m_hub->events, [this] { m_hub->stop(); });
    m_hub->thread.join();
    m_hub->workers.waitForDone();
}

quint16 Listener::port() const
{
    return m_hub->port;
}

bool Listener::isCertifiedFor(const QString &host) const
{
    if (!m_hub->tls)
        return false;
    X509 *certificate = SSL_CTX_get0_certificate(m_hub->tls->native_handle());
    const QByteArray name = host.toUtf8();
    return X509_check_host(certificate, name.constData(), size_t(name.size()), 0, nullptr) == 1
           || X509_check_ip_asc(certificate, name.constData(), 0) == 1;
}

} // namespace cairn::serve

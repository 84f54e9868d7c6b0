#include "httpconnection.h"

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>

#include <future>

namespace cairn::serve {
namespace {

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

} // namespace

HttpConnection::HttpConnection(HttpService &service, Tcp::socket socket, bool isSurplus)
    : m_service(service),
      m_socket(std::move(socket)),
      m_timer(service.events),
      m_isSurplus(isSurplus)
{
    Failure ignored;
    std::ignore = m_socket.set_option(Tcp::no_delay(true), ignored);
    m_peer = QString::fromStdString(m_socket.remote_endpoint(ignored).address().to_string());
    if (m_peer.startsWith("::ffff:") && m_peer.contains('.'))
        m_peer = m_peer.section(':', -1);
}

void HttpConnection::start()
{
    m_since = Clock::now();
    allow(m_service.options.limits.headTime);
    if (!m_service.tls)
        return awaitRequest();
    m_tls.emplace(m_socket, *m_service.tls);
    m_tls->async_handshake(asio::ssl::stream_base::server,
                           [self = shared_from_this()](const Failure &failure) {
                               failure ? self->close() : self->awaitRequest();
                           });
}

void HttpConnection::close()
{
    Failure ignored;
    m_phase = Phase::Closed;
    *m_hasLeft = true;
    m_timer.cancel();
    std::ignore = m_socket.close(ignored);
    m_service.connections.erase(shared_from_this());
}

std::optional<Clock::time_point> HttpConnection::unusedSince() const
{
    const bool isUnused = m_phase <= Phase::Head || m_phase == Phase::Draining;
    return isUnused ? std::optional(m_since) : std::nullopt;
}

void HttpConnection::allow(Clock::duration time)
{
    m_timer.expires_after(time);
    m_timer.async_wait([self = shared_from_this()](const Failure &cancelled) {
        if (!cancelled && self->m_timer.expiry() <= Clock::now())
            self->timeOut();
    });
}

void HttpConnection::allowAnyTime()
{
    m_timer.expires_at(Clock::time_point::max());
}

Clock::duration HttpConnection::timeFor(qint64 bytes) const
{
    return m_service.options.limits.bodyTime
           + std::chrono::seconds(bytes / limits::httpBytesPerSecond);
}

void HttpConnection::timeOut()
{
    if (m_phase == Phase::Head || m_phase == Phase::Body)
        refuse(408, "the request took too long to arrive");
    else
        close();
}

void HttpConnection::awaitRequest()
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

void HttpConnection::read()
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

void HttpConnection::write(const QByteArray &bytes, std::function<void(bool)> then)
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

void HttpConnection::advance()
{
    if (m_phase == Phase::Idle && !m_input.isEmpty()) {
        m_phase = Phase::Head;
        m_logged.time = QDateTime::currentDateTime();
        m_elapsed.start();
        allow(m_service.options.limits.headTime);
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

void HttpConnection::parse()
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
            431, QString("the headers are over the limit of %1 bytes").arg(limits::httpHeadBytes));
    }
    if (failure && failure != beast::error::need_more)
        return refuse(400, "not valid HTTP: " + QString::fromStdString(failure.message()));
    if (isComplete())
        return m_phase == Phase::Head ? admit() : answer();
    if (m_phase == Phase::Body)
        allow(m_since + timeFor(qint64(m_parser->get().body().size())) - Clock::now());
}

void HttpConnection::work(std::function<void()> job)
{
    m_phase = Phase::Working;
    allowAnyTime();
    m_service.workers.start([self = shared_from_this(), job = std::move(job),
                             busy = asio::make_work_guard(m_service.events)] { job(); });
}

void HttpConnection::handBack(std::function<void()> next)
{
    asio::post(m_service.events, [self = shared_from_this(), next = std::move(next)] { next(); });
}

void HttpConnection::admit()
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
        const Admission admission = m_service.options.admit(*m_service.owner, m_request);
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

void HttpConnection::awaitBody()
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

void HttpConnection::answer()
{
    work([this, body = std::move(m_parser->get().body())] {
        m_request.body = QByteArray::fromStdString(body);
        deliver(m_endpoint.answer(m_request));
    });
}

void HttpConnection::deliver(const HttpResponse &response)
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
        return sendRaw(isChunked ? QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n"
                                 : bytes);
    });
    handBack([=, this] { finish(response, isChunked ? "0\r\n\r\n" : "", keepsAlive); });
}

void HttpConnection::refuseBody()
{
    refuse(413, QString("the body is over the limit of %1 bytes").arg(m_endpoint.maxBodyBytes));
}

void HttpConnection::refuse(int status, const QString &detail)
{
    finish(HttpResponse::refusal(status, detail), false);
}

void HttpConnection::reply(const HttpResponse &response)
{
    finish(response, m_parser->is_done() && m_parser->keep_alive());
}

void HttpConnection::finish(const HttpResponse &response, bool keepsAlive)
{
    const QByteArray body = m_request.method == "HEAD" ? QByteArray() : response.body;
    m_logged.bytes = body.size();
    finish(response, headOf(response, false, keepsAlive) + body, keepsAlive);
}

void HttpConnection::finish(const HttpResponse &response, const QByteArray &lastBytes,
                            bool keepsAlive)
{
    m_logged.status = response.status;
    m_logged.summary = response.summary;
    m_logged.hasFailed = response.carriesFailure || response.status / 100 != 2;
    m_logged.milliseconds = m_elapsed.elapsed();
    if (m_service.options.onRequest)
        m_service.options.onRequest(m_logged);
    if (m_phase == Phase::Closed)
        return;
    m_phase = Phase::Writing;
    write(lastBytes, [this, keepsAlive](bool isOpen) {
        if (!isOpen)
            return;
        m_since = Clock::now();
        if (!keepsAlive)
            return drain();
        allow(m_service.options.limits.idleTime);
        awaitRequest();
    });
}

void HttpConnection::drain()
{
    constexpr std::chrono::seconds lingering{5};
    Failure ignored;
    m_phase = Phase::Draining;
    std::ignore = m_socket.shutdown(Tcp::socket::shutdown_send, ignored);
    allow(lingering);
    advance();
}

} // namespace cairn::serve

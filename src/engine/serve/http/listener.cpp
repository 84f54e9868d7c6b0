#include "listener.h"

#include "httpconnection.h"

#include "engine/base/platform.h"
#include "engine/base/tr.h"

#include <boost/asio/post.hpp>

#include <openssl/x509v3.h>

#include <thread>

namespace cairn::serve {
namespace {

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

/// Accepts connections, and keeps their number within the limit.
class Listener::Hub : public HttpService
{
public:
    Result<void> listen();
    void accept();
    void stop();

    Tcp::acceptor acceptor{events};
    asio::steady_timer pause{events};
    quint16 port = 0;
    std::thread thread;

private:
    bool makeRoom();
};

Result<void> Listener::Hub::listen()
{
    Failure failure;
    const Tcp::endpoint place(asio::ip::make_address(options.address.toStdString(), failure),
                              options.port);
    if (failure)
        return Error{ErrorCode::Invalid, Tr::tr("%1 is not an IP address").arg(options.address)};
    if (!acceptor.open(place.protocol(), failure)) {
        platform::keepFromChildren(qintptr(acceptor.native_handle()));
        platform::allowQuickRebind(qintptr(acceptor.native_handle()));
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
        const std::shared_ptr<HttpConnection> oldest = std::ranges::min(
            connections, {}, [](const std::shared_ptr<HttpConnection> &connection) {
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
        platform::keepFromChildren(qintptr(socket.native_handle()));
        const auto connection =
            std::make_shared<HttpConnection>(*this, std::move(socket), !makeRoom());
        connections.insert(connection);
        connection->start();
        accept();
    });
}

void Listener::Hub::stop()
{
    Failure ignored;
    std::ignore = acceptor.close(ignored);
    for (const std::shared_ptr<HttpConnection> &connection : std::exchange(connections, {}))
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

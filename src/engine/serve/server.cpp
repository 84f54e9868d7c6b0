#include "server.h"

#include "http/origin.h"
#include "routes.h"

#include "engine/base/platform.h"

#include <QFileInfo>

#include <algorithm>

namespace cairn::serve {
namespace {

Result<void> checkExposure(const ServerOptions &options)
{
    const auto unsafe = [](const QString &message) { return Error{ErrorCode::Unsafe, message}; };
    if (options.tlsCertificate.isEmpty() != options.tlsKey.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("TLS needs both a certificate and its key")};
    if (!options.tlsKey.isEmpty()
        && platform::isOpenToOthers(QFileInfo(options.tlsKey).canonicalFilePath()))
        return unsafe(Tr::tr("other users can read the TLS key %1; close it with “chmod 600”")
                          .arg(options.tlsKey));
    if (isLoopback(options.host))
        return {};

    if (!options.allowNetwork || options.tlsKey.isEmpty()) {
        return unsafe(
            Tr::tr(
                "other machines could reach %1, so it needs --allow-network, --tls-cert and --tls-key")
                .arg(options.host));
    }
    CAIRN_ASSIGN(const QList<library::AccessKey> keys,
                 library::KeyRing(options.libraryRoot).list());
    if (std::ranges::none_of(keys, &library::AccessKey::isActive))
        return unsafe(
            Tr::tr("a server on the network needs a key first; “cairn keys create” makes one"));
    return {};
}

} // namespace

Server::Server() = default;
Server::~Server() = default;

Result<std::unique_ptr<Server>> Server::start(ServerOptions options)
{
    if (options.host.compare("localhost", Qt::CaseInsensitive) == 0)
        options.host = "127.0.0.1";
    CAIRN_TRY(checkExposure(options));

    std::unique_ptr<Server> server(new Server);
    server->m_routes = std::make_unique<Routes>(options);
    const bool isSecure = !options.tlsKey.isEmpty();
    const bool isEverywhere = options.host == u"0.0.0.0" || options.host == u"::";
    if (!isEverywhere && !isLoopback(options.host))
        options.allowedHosts += options.host;
    const auto admit = [routes = server->m_routes.get(), names = options.allowedHosts,
                        isSecure](const Listener &listener, const HttpRequest &head) -> Admission {
        const auto isOurs = [&](const QString &name) {
            return names.contains(name, Qt::CaseInsensitive) || listener.isCertifiedFor(name);
        };
        if (const auto refusal = refuseForeign(head, listener.port(), isSecure, isOurs))
            return {*refusal};
        return routes->admit(head);
    };
    CAIRN_ASSIGN(server->m_listener,
                 Listener::start({options.host, options.port, options.tlsCertificate,
                                  options.tlsKey, options.limits, admit, options.onRequest}));

    server->m_url.setScheme(isSecure ? "https" : "http");
    server->m_url.setHost(isEverywhere ? "localhost" : options.host);
    server->m_url.setPort(server->m_listener->port());
    return server;
}

} // namespace cairn::serve

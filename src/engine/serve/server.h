#pragma once

#include "http/listener.h"

#include <QUrl>

namespace cairn::serve {

class Routes;

/// A route that anyone who reaches the server may call, with no key. Host and Origin are checked.
struct OpenRoute
{
    QByteArray method; ///< A GET route also answers HEAD.
    QString path;      ///< One that ends in "*" covers all that start like it.
    HttpEndpoint endpoint;
};

struct ServerOptions
{
    static constexpr quint16 usualPort = 8765;

    /// Whose memory, runs and code it offers. If empty, it serves the library alone.
    QString projectRoot;
    QString libraryRoot; ///< The library and its keys.

    QString host = QStringLiteral("127.0.0.1"); ///< An IP address, or "localhost".
    quint16 port = usualPort;                   ///< 0 takes a free one.
    /// Any address but loopback needs this, TLS, and a key that is in force.
    bool allowNetwork = false;
    QString tlsCertificate; ///< PEM files. The key must be closed to other users.
    QString tlsKey;
    /// Names that clients may call it by, besides loopback and those in its certificate.
    QStringList allowedHosts;

    bool autoApprove = false;    ///< Agents may apply their own proposals.
    QList<OpenRoute> openRoutes; ///< The server's own routes come first.
    HttpLimits limits;

    /// Both are optional, are called on the server's threads until it is destroyed, and must not
    /// block. Other processes change the inbox too: see Inbox::watchedFolders().
    std::function<void(const LoggedRequest &)> onRequest;
    std::function<void()> onInboxChanged;
};

/// MCP at /mcp and the library's REST routes, on threads of its own. Keys are read for each
/// request, so a new or revoked one counts at once.
class Server
{
public:
    /// It reads the disk, so call it off the UI thread; any thread may then own it. Fails with Busy
    /// if the port is taken, and with Unsafe if the options would expose it.
    static Result<std::unique_ptr<Server>> start(ServerOptions options);
    /// Stops it, and waits until the requests under way have noticed.
    ~Server();

    /// "http://127.0.0.1:8765". For a server on every address, it names loopback.
    const QUrl &url() const { return m_url; }
    QUrl mcpUrl() const { return url().resolved(QUrl("/mcp")); }

private:
    Server();

    QUrl m_url;
    std::unique_ptr<Routes> m_routes;
    std::unique_ptr<Listener> m_listener;
};

} // namespace cairn::serve

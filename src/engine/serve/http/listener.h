#pragma once

#include "message.h"

#include "engine/base/result.h"
#include "engine/serve/servelimits.h"

#include <QDateTime>

#include <memory>

namespace cairn::serve {

/// One line of the request log. It holds no token, query or body, but its texts are untrusted.
struct LoggedRequest
{
    QDateTime time;
    QString peer;
    QString caller; ///< The name of its key; empty if it had none.
    QString method;
    QString path;
    QString summary; ///< "tools/call grep", or why it was refused; often empty.
    int status = 0;
    qint64 bytes = 0; ///< Of the reply's body.
    qint64 milliseconds = 0;
    bool hasFailed = false;
};

struct HttpLimits
{
    int connections = limits::httpConnections;
    std::chrono::milliseconds headTime = limits::httpHeadTime;
    std::chrono::milliseconds idleTime = limits::httpIdleTime;
    std::chrono::milliseconds bodyTime = limits::httpBodyTime;
};

class Listener;

struct ListenerOptions
{
    QString address;        ///< An IP address.
    quint16 port = 0;       ///< 0 takes a free one.
    QString tlsCertificate; ///< PEM files; without them it speaks plain HTTP.
    QString tlsKey;
    HttpLimits limits;
    /// Sees each request before its body, on a worker thread.
    std::function<Admission(const Listener &, const HttpRequest &head)> admit;
    /// Optional. Called on the listener's own thread, so it must not block.
    std::function<void(const LoggedRequest &)> onRequest;
};

/// HTTP/1.1 on a thread of its own, which never waits for any one client.
class Listener
{
public:
    /// Fails with Busy if the port is in use, and with Invalid for a bad TLS file.
    static Result<std::unique_ptr<Listener>> start(ListenerOptions options);
    /// Drops every connection, and waits for the endpoints that are still running.
    ~Listener();

    quint16 port() const;
    /// Whether its TLS certificate is valid for this host name or IP address.
    bool isCertifiedFor(const QString &host) const;

private:
    class Hub;

    /// `hub` is listening already.
    explicit Listener(std::unique_ptr<Hub> hub);

    std::unique_ptr<Hub> m_hub;
};

} // namespace cairn::serve

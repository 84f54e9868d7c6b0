#pragma once

#include <QHash>
#include <QJsonObject>

#include <functional>
#include <variant>

namespace cairn::serve {

/// Everything in it but `peer` is untrusted.
struct HttpRequest
{
    QByteArray method;
    QString path; ///< Decoded, without the query.
    QList<std::pair<QString, QString>> query;
    /// By lower-case name. The values of a repeated header are joined with ", ".
    QHash<QByteArray, QByteArray> headers;
    QByteArray body;
    QString peer; ///< The client's IP address.
    /// True once the client has gone or the server is stopping. Safe on any thread.
    std::function<bool()> hasLeft;

    /// Sets `path` and `query` from the target of a request line.
    void setTarget(const QByteArray &target);
    /// The first value of that name in the query; empty if there is none.
    QString parameter(const QString &name) const;
};

/// Returns once the bytes are on their way; false if the client has gone.
using SendChunk = std::function<bool(const QByteArray &bytes)>;

struct HttpResponse
{
    int status = 200;
    QByteArray contentType;
    QByteArray body;
    QList<std::pair<QByteArray, QByteArray>> headers;
    /// If set, it gives the body piece by piece, on the thread that answered the request.
    std::function<void(const SendChunk &send)> stream;
    QString summary; ///< For the request log: the tool that was called, or why it was refused.
    bool carriesFailure = false; ///< MCP reports most failures with the status 200.

    static HttpResponse json(const QJsonObject &object, int code = 200);
    /// `{"detail": …}`
    static HttpResponse refusal(int code, const QString &detail);
    static HttpResponse wrongMethod(const QByteArray &allowed);
};

/// What answers a request once its body has arrived. It runs on a worker thread, and may block.
struct HttpEndpoint
{
    std::function<HttpResponse(const HttpRequest &)> answer;
    qint64 maxBodyBytes = 0;
};

/// What the head of a request earns: a refusal, in which case no body is read, or an endpoint.
struct Admission
{
    std::variant<HttpResponse, HttpEndpoint> outcome;
    QString caller; ///< For the request log.
};

} // namespace cairn::serve

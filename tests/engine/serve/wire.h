#pragma once

#include <QHash>
#include <QJsonObject>
#include <QSslSocket>
#include <QUrl>

namespace cairn::testing {

struct WireReply
{
    int status = 0;                        ///< 0 if the connection ended first.
    QHash<QByteArray, QByteArray> headers; ///< By lower-case name.
    QByteArray body;

    const QJsonObject json() const;
};

/// One connection to a server on loopback, which sends exactly what it is told to. It blocks, and
/// needs no event loop.
class Wire
{
public:
    using Headers = QMap<QByteArray, QByteArray>;

    /// For https, `authority` is the one certificate that it trusts.
    explicit Wire(const QUrl &server, const QString &authority = {});

    void send(const QByteArray &bytes);
    /// A well-formed request, with `Host` and the token unless `headers` has its own.
    void sendRequest(const QByteArray &method, const QByteArray &target,
                     const QByteArray &body = {}, Headers headers = {});
    /// A chunked body is left for readChunk().
    WireReply receive();
    /// Empty at the end.
    QByteArray readChunk();
    bool waitUntilClosed();

    WireReply get(const QByteArray &target, const Headers &headers = {});
    WireReply post(const QByteArray &target, const QByteArray &body, const Headers &headers = {});

    QByteArray token;

private:
    QByteArray readLine();
    QByteArray readBytes(qint64 count);

    QByteArray m_host;
    QSslSocket m_socket;
};

/// A JSON-RPC request.
QByteArray rpcRequest(const QString &method, const QJsonObject &params = {}, int id = 1);
QByteArray toolRequest(const QString &tool, const QJsonObject &arguments = {}, int id = 1);

struct TlsFiles
{
    QString certificate;
    QString key;
};

/// A new self-signed certificate for localhost, 127.0.0.1 and store.test, made by `openssl`.
TlsFiles makeCertificate(const QString &folder);

} // namespace cairn::testing

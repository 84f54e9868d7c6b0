#include "wire.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QSslConfiguration>

namespace cairn::testing {
namespace {

constexpr int patienceMs = 120'000;

} // namespace

const QJsonObject WireReply::json() const
{
    return QJsonDocument::fromJson(body).object();
}

Wire::Wire(const QUrl &server, const QString &authority) : m_host(server.authority().toUtf8())
{
    if (server.scheme() == u"https") {
        QSslConfiguration configuration;
        configuration.setCaCertificates(QSslCertificate::fromPath(authority));
        m_socket.setSslConfiguration(configuration);
        m_socket.connectToHostEncrypted(server.host(), server.port());
        m_socket.waitForEncrypted(patienceMs);
    } else {
        m_socket.connectToHost(server.host(), server.port());
        m_socket.waitForConnected(patienceMs);
    }
}

void Wire::send(const QByteArray &bytes)
{
    if (m_socket.state() != QAbstractSocket::ConnectedState)
        return;
    m_socket.write(bytes);
    while (m_socket.bytesToWrite() + m_socket.encryptedBytesToWrite() > 0
           && m_socket.waitForBytesWritten(patienceMs)) {
    }
}

void Wire::sendRequest(const QByteArray &method, const QByteArray &target, const QByteArray &body,
                       Headers headers)
{
    headers.insert("Host", headers.value("Host", m_host));
    if (!token.isEmpty())
        headers.insert("Authorization", headers.value("Authorization", "Bearer " + token));
    if (!body.isEmpty()) {
        headers.insert("Content-Length", QByteArray::number(body.size()));
        headers.insert("Content-Type", "application/json");
    }
    QByteArray request = method + ' ' + target + " HTTP/1.1\r\n";
    for (const auto &[name, value] : headers.asKeyValueRange())
        request += name + ": " + value + "\r\n";
    send(request + "\r\n" + body);
}

QByteArray Wire::readLine()
{
    while (!m_socket.canReadLine() && m_socket.waitForReadyRead(patienceMs)) {
    }
    return m_socket.canReadLine() ? m_socket.readLine().trimmed() : QByteArray();
}

QByteArray Wire::readBytes(qint64 count)
{
    while (m_socket.bytesAvailable() < count && m_socket.waitForReadyRead(patienceMs)) {
    }
    return count > 0 ? m_socket.read(count) : QByteArray();
}

WireReply Wire::receive()
{
    WireReply reply{readLine().split(' ').value(1).toInt()};
    for (QByteArray line; !(line = readLine()).isEmpty();) {
        const qsizetype colon = line.indexOf(':');
        reply.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    reply.body = readBytes(reply.headers.value("content-length").toLongLong());
    return reply;
}

QByteArray Wire::readChunk()
{
    const QByteArray chunk = readBytes(readLine().toLongLong(nullptr, 16));
    readLine();
    return chunk;
}

bool Wire::waitUntilClosed()
{
    return m_socket.state() == QAbstractSocket::UnconnectedState
           || m_socket.waitForDisconnected(patienceMs);
}

WireReply Wire::get(const QByteArray &target, const Headers &headers)
{
    sendRequest("GET", target, {}, headers);
    return receive();
}

WireReply Wire::post(const QByteArray &target, const QByteArray &body, const Headers &headers)
{
    sendRequest("POST", target, body, headers);
    return receive();
}

QByteArray rpcRequest(const QString &method, const QJsonObject &params, int id)
{
    const QJsonObject request{
        {"jsonrpc", "2.0"}, {"id", id}, {"method", method}, {"params", params}};
    return QJsonDocument(request).toJson(QJsonDocument::Compact);
}

QByteArray toolRequest(const QString &tool, const QJsonObject &arguments, int id)
{
    return rpcRequest("tools/call", {{"name", tool}, {"arguments", arguments}}, id);
}

TlsFiles makeCertificate(const QString &folder)
{
    const TlsFiles files{folder + "/certificate.pem", folder + "/key.pem"};
    QDir().mkpath(folder);
    QProcess openssl;
    openssl.start("openssl",
                  QProcess::splitCommand(
                      u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "
                      "-subj /CN=store.test -addext "
                      "subjectAltName=DNS:localhost,DNS:store.test,IP:127.0.0.1")
                      << "-out" << files.certificate << "-keyout" << files.key);
    if (!openssl.waitForFinished(patienceMs) || openssl.exitCode() != 0)
        qFatal("openssl made no certificate: %s", openssl.readAllStandardError().constData());
    return files;
}

} // namespace cairn::testing

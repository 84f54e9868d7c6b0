#include "modelserver.h"

#include "fakekeys.h"
#include "modelwire.h"
#include "testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

namespace cairn::testing {
namespace {

constexpr QByteArrayView keychainScript = R"sh(#!/bin/sh
file="$(dirname "$0")/entries/$(printf %s "$2" | tr -c 'a-z0-9' _)"
mkdir -p "$(dirname "$file")"
[ "$1" = set ] && exec cat > "$file"
[ -f "$file" ] || exit 3
if [ "$1" = get ]; then cat "$file"; else rm "$file"; fi
)sh";

QString textSent(const QJsonObject &body)
{
    QStringList texts = {body["system"].toString(),
                         body["systemInstruction"]["parts"][0]["text"].toString()};
    const QJsonArray messages = body[body.contains("contents") ? "contents" : "messages"].toArray();
    for (const QJsonValue message : messages)
        texts += message["content"].toString(message["parts"][0]["text"].toString());
    texts.removeAll(QString());
    return texts.join("\n\n");
}

/// Nothing until the whole request has arrived.
std::optional<ModelServer::Received> requestIn(const QByteArray &bytes)
{
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    if (end < 0)
        return std::nullopt;
    const QByteArrayList lines = bytes.first(end).split('\n');
    ModelServer::Received request{.path = lines.first().split(' ').value(1)};
    for (const QByteArray &line : lines.sliced(1)) {
        const qsizetype colon = line.indexOf(':');
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    if (bytes.size() - end - 4 < request.headers.value("content-length").toLongLong())
        return std::nullopt;
    request.body = QJsonDocument::fromJson(bytes.sliced(end + 4)).object();
    request.text = textSent(request.body);
    request.protocol = request.path.startsWith("/v1beta/") ? llm::Provider::Gemini
                       : request.path == "/v1/messages"    ? llm::Provider::Claude
                       : request.path == "/api/chat"       ? llm::Provider::Ollama
                                                           : llm::Provider::OpenAi;
    return request;
}

} // namespace

ModelServer::ModelServer()
{
    auto *server = new QTcpServer;
    server->setProxy(QNetworkProxy::NoProxy);
    if (!server->listen(QHostAddress::LocalHost))
        qFatal("%s", qPrintable(server->errorString()));
    m_port = server->serverPort();
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        while (QTcpSocket *socket = server->nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket,
                             [this, socket] { serve(*socket); });
    });
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    m_thread.start();

    for (const llm::Provider provider : llm::allProviders) {
        const bool hasVersion =
            provider == llm::Provider::OpenAi || provider == llm::Provider::Compatible;
        setVariable(addressVariable(provider), address().toUtf8() + (hasVersion ? "/v1" : ""));
        setVariable(keyVariable(provider), isVendor(provider) ? keyOf(provider) : QByteArray());
    }
    const QString script = plant(m_keychain.filePath("keychain"), keychainScript);
    QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
    setVariable("CAIRN_KEYCHAIN_PROGRAM", QFile::encodeName(script));
}

ModelServer::~ModelServer()
{
    m_thread.quit();
    m_thread.wait();
    for (const auto &[name, value] : m_earlierVariables.asKeyValueRange()) {
        if (value.isNull())
            qunsetenv(name.constData());
        else
            qputenv(name.constData(), value);
    }
}

void ModelServer::setVariable(const QString &name, const QByteArray &value)
{
    m_earlierVariables.insert(name.toUtf8(), qgetenv(qPrintable(name)));
    qputenv(qPrintable(name), value);
}

QString ModelServer::address() const
{
    return "http://127.0.0.1:" + QString::number(m_port);
}

QByteArray ModelServer::keyOf(llm::Provider vendor)
{
    if (vendor == llm::Provider::Gemini)
        return fakeKey("AIza", 35);
    return fakeKey(vendor == llm::Provider::Claude ? "sk-ant-api03-" : "sk-proj-", 95);
}

void ModelServer::queue(const Response &response)
{
    const QMutexLocker locker(&m_mutex);
    m_queue += response;
}

void ModelServer::respondWith(std::function<Response(const Received &)> respond)
{
    const QMutexLocker locker(&m_mutex);
    m_respond = std::move(respond);
}

QList<ModelServer::Received> ModelServer::received() const
{
    const QMutexLocker locker(&m_mutex);
    return m_received;
}

void ModelServer::serve(QTcpSocket &socket)
{
    const std::optional<Received> request = requestIn(socket.peek(socket.bytesAvailable()));
    if (!request)
        return;
    socket.skip(socket.bytesAvailable());
    const QMutexLocker locker(&m_mutex);
    m_received += *request;
    Response response{.text = "No response was queued.", .ending = Ending::Rejected};
    if (!m_queue.isEmpty())
        response = m_queue.takeFirst();
    else if (m_respond)
        response = m_respond(*request);
    socket.write(httpResponse(*request, response));
    if (response.stream != Stream::Stalled)
        socket.disconnectFromHost();
}

} // namespace cairn::testing

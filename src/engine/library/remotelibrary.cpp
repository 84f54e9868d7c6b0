#include "remotelibrary.h"

#include "rest.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QPointer>
#include <QSemaphore>
#include <QSslConfiguration>
#include <QThread>

#include <algorithm>

namespace cairn::library {
namespace {

using std::chrono::milliseconds;

/// JSON may spell each byte of a reply's text with six.
constexpr qint64 longestReply = 8 * limits::libraryReplyBytes;
/// The store may first wait for another writer, and then has a whole folder to write.
constexpr int submissionPatience = 20;
constexpr int cancelCheckMs = 50;

struct Exchange
{
    QString route;   ///< With its query, percent-encoded.
    QByteArray body; ///< Posted, if there is one.
    milliseconds silence{};

    QSemaphore finished;
    QPointer<QNetworkReply> reply; ///< For the network's thread alone.
    int status = 0;
    QByteArray answer;
    QNetworkReply::NetworkError fault = QNetworkReply::NoError;
    QString cause;
};

QString queryOf(const QJsonObject &arguments)
{
    QStringList pairs;
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
        const QString text = argument->isString() ? argument->toString()
                                                  : QString::number(argument->toDouble(), 'g', 16);
        pairs += argument.key() + '=' + QString::fromLatin1(QUrl::toPercentEncoding(text));
    }
    return pairs.join('&');
}

/// The server cuts a reply to its own size; this cuts it to the caller's.
QJsonObject cutTo(qint64 bytes, QJsonObject result)
{
    const QString key = result.contains("lines") ? "lines" : "items";
    const QJsonArray all = result.value(key).toArray();
    QJsonArray kept;
    for (const auto &element : all) {
        bytes -=
            QJsonDocument(QJsonArray{QJsonValue(element)}).toJson(QJsonDocument::Compact).size();
        if (bytes < 0)
            break;
        kept += element;
    }
    if (kept.size() == all.size())
        return result;
    result[key] = kept;
    result["complete"] = false;
    result["stopped_by"] = "max_bytes";
    if (key == "lines")
        result["end_line"] = result.value("start_line").toInteger() + kept.size() - 1;
    return result;
}

} // namespace

class RemoteLibrary::Connection
{
public:
    Connection(Endpoint endpoint, milliseconds patience)
        : m_endpoint(std::move(endpoint)), m_patience(patience)
    {
        m_home->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_home, &QObject::deleteLater);
        m_thread.start();
    }

    ~Connection()
    {
        m_thread.quit();
        m_thread.wait();
    }

    milliseconds patience() const { return m_patience; }
    /// The answer must be an object with the key `expected`.
    Result<QJsonObject> send(const QString &route, const QByteArray &body, const char *expected,
                             milliseconds silence, const Progress &progress = {});

private:
    Result<QNetworkRequest> requestFor(const Exchange &exchange) const;
    void start(const QNetworkRequest &request, const std::shared_ptr<Exchange> &exchange);
    Result<QJsonObject> outcomeOf(Exchange &exchange, const char *expected) const;

    Endpoint m_endpoint;
    milliseconds m_patience;
    QThread m_thread;
    QObject *m_home = new QObject;              ///< Lives on that thread.
    QNetworkAccessManager *m_network = nullptr; ///< Its child, made by the first request.
};

Result<QNetworkRequest> RemoteLibrary::Connection::requestFor(const Exchange &exchange) const
{
    CAIRN_ASSIGN(const QUrl base, Endpoint::parseUrl(m_endpoint.url.toString()));
    if (m_endpoint.token.isEmpty()) {
        return Error{
            ErrorCode::Unsafe,
            Tr::tr("there is no key for %1; give one to “cairn login”").arg(base.toString())};
    }
    if (std::ranges::any_of(m_endpoint.token,
                            [](QChar c) { return c.unicode() <= ' ' || c.unicode() > '~'; }))
        return Error{ErrorCode::Unsafe, Tr::tr("the key is not valid")};

    QNetworkRequest request(QUrl::fromEncoded(base.toEncoded() + exchange.route.toLatin1()));
    request.setRawHeader("Authorization", "Bearer " + m_endpoint.token.toLatin1());
    request.setRawHeader("Accept-Encoding", "identity");
    if (!exchange.body.isEmpty())
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setTransferTimeout(int(exchange.silence.count()));
    if (base.scheme() == "https" && !m_endpoint.caFile.isEmpty()) {
        CAIRN_ASSIGN(const QByteArray pem, readFile(m_endpoint.caFile, limits::keyFileBytes));
        const QList<QSslCertificate> authorities = QSslCertificate::fromData(pem);
        if (authorities.isEmpty()) {
            return Error{ErrorCode::Invalid, Tr::tr("%1 holds no PEM certificate")
                                                 .arg(QDir::toNativeSeparators(m_endpoint.caFile))};
        }
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setCaCertificates(authorities);
        request.setSslConfiguration(tls);
    }
    return request;
}

void RemoteLibrary::Connection::start(const QNetworkRequest &request,
                                      const std::shared_ptr<Exchange> &exchange)
{
    if (!m_network) {
        m_network = new QNetworkAccessManager(m_home);
        if (m_endpoint.isLoopback())
            m_network->setProxy(QNetworkProxy::NoProxy);
    }
    QNetworkReply *reply = exchange->body.isEmpty() ? m_network->get(request)
                                                    : m_network->post(request, exchange->body);
    exchange->reply = reply;
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply, exchange] {
        exchange->answer += reply->readAll();
        if (exchange->answer.size() > longestReply)
            reply->abort();
    });
    QObject::connect(reply, &QNetworkReply::finished, reply, [reply, exchange] {
        if (reply->isOpen())
            exchange->answer += reply->readAll();
        exchange->status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        exchange->fault = reply->error();
        exchange->cause = reply->errorString();
        reply->deleteLater();
        exchange->finished.release();
    });
}

Result<QJsonObject> RemoteLibrary::Connection::outcomeOf(Exchange &exchange,
                                                         const char *expected) const
{
    const QString address = m_endpoint.url.toString();
    if (exchange.answer.size() > longestReply)
        return tooLargeError(Tr::tr("the server's answer"), longestReply);
    if (exchange.status / 100 == 3) {
        return Error{
            ErrorCode::Unsafe,
            Tr::tr("%1 redirects elsewhere, and a key is never sent on; set the final address")
                .arg(address)};
    }
    if (exchange.fault == QNetworkReply::SslHandshakeFailedError) {
        return Error{
            ErrorCode::Unsafe,
            Tr::tr(
                "no trusted connection to %1: %2; a private authority's certificate goes in --ca-file")
                .arg(address, singleLine(exchange.cause))};
    }
    if (exchange.status < 400 && exchange.fault != QNetworkReply::NoError) {
        const bool timedOut = exchange.fault == QNetworkReply::OperationCanceledError;
        return Error{ErrorCode::Busy,
                     Tr::tr("the store at %1 is unavailable: %2")
                         .arg(address, timedOut ? Tr::tr("it did not answer in time")
                                                : singleLine(exchange.cause))};
    }

    const QJsonObject json = parseJson(exchange.answer).object();
    if (exchange.status >= 400) {
        Error error = rest::errorFrom(exchange.status, json);
        if (error.code == ErrorCode::Busy)
            error.message =
                Tr::tr("the store at %1 is unavailable: %2").arg(address, error.message);
        return error;
    }
    if (!json.contains(QLatin1String(expected)))
        return Error{ErrorCode::Unsupported,
                     Tr::tr("%1 does not answer as a library does").arg(address)};
    return json;
}

Result<QJsonObject> RemoteLibrary::Connection::send(const QString &route, const QByteArray &body,
                                                    const char *expected, milliseconds silence,
                                                    const Progress &progress)
{
    const auto exchange = std::make_shared<Exchange>();
    exchange->route = route;
    exchange->body = body;
    exchange->silence = silence;
    CAIRN_ASSIGN(const QNetworkRequest request, requestFor(*exchange));
    QMetaObject::invokeMethod(m_home, [this, request, exchange] { start(request, exchange); });
    while (!exchange->finished.tryAcquire(1, cancelCheckMs)) {
        if (const Result<void> wanted = progress.check(); !wanted) {
            QMetaObject::invokeMethod(m_home, [exchange] {
                if (exchange->reply)
                    exchange->reply->abort();
            });
            return wanted.error();
        }
    }
    return outcomeOf(*exchange, expected);
}

RemoteLibrary::RemoteLibrary(Endpoint endpoint, milliseconds patience)
    : m_connection(std::make_unique<Connection>(std::move(endpoint), patience))
{}

RemoteLibrary::~RemoteLibrary() = default;

Result<QJsonObject> RemoteLibrary::call(const Operation &operation, const QJsonObject &arguments,
                                        const CallOptions &options) const
{
    CAIRN_ASSIGN(QJsonObject checked, operation.check(arguments, options.withCursors));
    if (checked.contains("max_bytes"))
        checked["max_bytes"] = std::min(checked.value("max_bytes").toInteger(), options.replyBytes);
    const milliseconds work(qint64(checked.value("timeout_seconds").toDouble() * 1000));
    CAIRN_ASSIGN(
        QJsonObject result,
        m_connection->send(rest::operationsRoute + operation.slug() + '?' + queryOf(checked), {},
                           checked.contains("limit") ? "items" : "content_hash",
                           m_connection->patience() + work, options.progress));
    if (options.withCursors)
        return result;
    for (const char *key : {"next_cursor", "continuation_required", "continuation_hint"})
        result.remove(QLatin1String(key));
    return options.replyBytes < limits::libraryReplyBytes ? cutTo(options.replyBytes, result)
                                                          : result;
}

Result<Receipt> RemoteLibrary::submit(const Submission &submission) const
{
    CAIRN_TRY(submission.check());
    const bool onlyAsks = submission.changes.isEmpty() && submission.part == 0;
    CAIRN_ASSIGN(
        const QJsonObject receipt,
        m_connection->send(rest::submissionsRoute, submission.toJson(), "state",
                           m_connection->patience() * (onlyAsks ? 1 : submissionPatience)));
    return Receipt::fromJson(receipt);
}

Result<QJsonObject> RemoteLibrary::health() const
{
    return m_connection->send(rest::healthRoute, {}, "ok", m_connection->patience());
}

Result<QJsonObject> RemoteLibrary::checkKey() const
{
    Result<QJsonObject> answer = health();
    if (!answer && answer.error().message.startsWith("missing_scope"))
        return QJsonObject();
    return answer;
}

} // namespace cairn::library

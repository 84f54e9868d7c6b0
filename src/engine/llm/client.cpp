#include "client.h"

#include "faults.h"
#include "llmlimits.h"
#include "protocols.h"

#include "engine/base/json.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

#include <memory>

namespace cairn::llm {
namespace {

/// One question, with all its attempts.
class Exchange
{
public:
    Exchange(const Target &target, const WireRequest &wire, const AskOptions &options,
             const Progress &progress)
        : m_provider(target.provider),
          m_body(QJsonDocument(wire.body).toJson(QJsonDocument::Compact)),
          m_options(options),
          m_progress(progress),
          m_deadline(options.deadline)
    {
        QUrl url = target.address;
        url.setPath(url.path() + wire.path);
        url.setQuery(wire.query.isEmpty() ? QString() : wire.query);
        m_request.setUrl(url);
        m_request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        m_request.setHeader(QNetworkRequest::UserAgentHeader, "Cairn");
        for (const auto &[name, value] : wire.headers.asKeyValueRange())
            m_request.setRawHeader(name, value);
        // A redirect would take the key and the text to an address that nobody agreed to.
        m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
        if (target.isOnThisMachine())
            m_network.setProxy(QNetworkProxy::NoProxy);
    }

    /// Fills `reply`, and returns why it is not complete.
    std::optional<Fault> run(Reply &reply)
    {
        std::chrono::milliseconds backOff = m_options.firstPause;
        for (int retries = m_options.retries;; --retries, backOff *= 2) {
            std::optional<Fault> fault = attempt(reply);
            if (!fault || !fault->mayPass() || retries <= 0)
                return fault;
            const std::chrono::milliseconds pause = fault->retryAfter.value_or(backOff);
            if (pause > m_options.longestPause || pause > m_deadline.remainingTimeAsDuration())
                return fault;
            const QDeadlineTimer over(pause, Qt::PreciseTimer);
            if (std::optional<Fault> stopped = waitUntil([&] { return over.hasExpired(); }))
                return stopped;
        }
    }

private:
    std::optional<Fault> waitUntil(const std::function<bool()> &isDone)
    {
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &m_loop, &QEventLoop::quit);
        poll.start(25);
        while (!isDone()) {
            if (!m_progress.check())
                return Fault{Reply::Ending::Cancelled};
            if (m_deadline.hasExpired())
                return Fault{Reply::Ending::TimedOut};
            m_loop.exec();
        }
        return std::nullopt;
    }

    void addText(Reply &reply, const QString &piece) const
    {
        reply.text += piece;
        if (!piece.isEmpty() && m_options.onText)
            m_options.onText(piece);
    }

    std::optional<Fault> attempt(Reply &reply)
    {
        const std::unique_ptr<QNetworkReply> http(m_network.post(m_request, m_body));
        QDeadlineTimer silence(m_options.silence);
        const auto stir = [&] {
            silence.setRemainingTime(m_options.silence);
            m_loop.quit();
        };
        QObject::connect(http.get(), &QNetworkReply::readyRead, http.get(), stir);
        QObject::connect(http.get(), &QNetworkReply::uploadProgress, http.get(), stir);
        QObject::connect(http.get(), &QNetworkReply::finished, &m_loop, &QEventLoop::quit);
        const auto status = [&http] {
            return http->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        };

        StreamReader stream(m_provider);
        QByteArray start; // enough of the body to hold an error
        qint64 received = 0;
        std::optional<Fault> stopped = waitUntil([&] {
            const QByteArray bytes = http->bytesAvailable() > 0 ? http->readAll() : QByteArray();
            received += bytes.size();
            start += bytes.left(64 * limits::KiB - start.size());
            if (status() == 200)
                addText(reply, stream.read(bytes));
            return http->isFinished() || silence.hasExpired() || received > limits::modelReplyBytes;
        });
        http->disconnect();
        if (stopped)
            return stopped;
        if (received > limits::modelReplyBytes)
            return Fault{Reply::Ending::CutOff, Tr::tr("it is too long")};
        addText(reply, stream.finish());
        reply.inputTokens = stream.inputTokens;
        reply.outputTokens = stream.outputTokens;

        if (stream.ending == Reply::Ending::Complete && stream.fault.isEmpty())
            return std::nullopt;
        if (stream.ending && stream.fault.isEmpty())
            return Fault{*stream.ending, stream.refusal};
        if (!http->isFinished())
            return Fault{Reply::Ending::TimedOut};
        if (!reply.text.isEmpty())
            return Fault{Reply::Ending::CutOff, faultOf(200, stream.fault).detail};
        if (!stream.fault.isEmpty())
            return faultOf(200, stream.fault);
        return faultOfResponse(*http, status(), parseJson(start));
    }

    static Fault faultOfResponse(const QNetworkReply &http, int status, const QJsonDocument &body)
    {
        if (status > 200) {
            return faultOf(status, body.isArray() ? body[0].toObject() : body.object(),
                           http.rawHeader("Retry-After"));
        }
        if (http.error() != QNetworkReply::NoError)
            return {Reply::Ending::Unavailable, http.errorString()};
        return {Reply::Ending::Rejected, Tr::tr("what came back is not a model's streamed reply")};
    }

    Provider m_provider;
    QByteArray m_body;
    const AskOptions &m_options;
    const Progress &m_progress;
    QDeadlineTimer m_deadline;
    QNetworkRequest m_request;
    QEventLoop m_loop;
    QNetworkAccessManager m_network;
};

} // namespace

Error Reply::error() const
{
    switch (ending) {
    case Ending::Cancelled:
        return {ErrorCode::Cancelled, problem};
    case Ending::Quota:
    case Ending::RateLimited:
        return {ErrorCode::Busy, problem};
    case Ending::BadKey:
    case Ending::Refused:
    case Ending::Rejected:
        return {ErrorCode::Invalid, problem};
    default:
        return {ErrorCode::Io, problem};
    }
}

QString nameOf(Reply::Ending ending)
{
    static const QStringList names = {"complete", "cut_off",      "refused",     "bad_key",
                                      "quota",    "rate_limited", "unavailable", "timed_out",
                                      "rejected", "cancelled"};
    return names.at(int(ending));
}

std::chrono::milliseconds defaultSilence()
{
    const int given = qEnvironmentVariableIntValue("PACTX_MODEL_TIMEOUT_MS");
    return std::chrono::milliseconds(given > 0 ? given : 60'000);
}

Reply ask(const Target &target, const Outgoing &outgoing, const AskOptions &options,
          const Progress &progress)
{
    if (const Result<void> sound = target.check(); !sound)
        return {.ending = Reply::Ending::Rejected, .problem = sound.error().message};
    const Result<QByteArray> key = keyFor(target, options.key, progress);
    if (const Result<void> wanted = progress.check(); !wanted)
        return {.ending = Reply::Ending::Cancelled, .problem = wanted.error().message};
    if (!key)
        return {.ending = Reply::Ending::BadKey, .problem = key.error().message};

    Reply reply;
    Exchange exchange(target, wireRequest(target, outgoing.request(), *key), options, progress);
    if (const std::optional<Fault> fault = exchange.run(reply)) {
        reply.ending = fault->ending;
        reply.problem = sentenceFor(*fault, target, *key);
        reply.retryAfter = fault->retryAfter;
    }
    return reply;
}

} // namespace cairn::llm

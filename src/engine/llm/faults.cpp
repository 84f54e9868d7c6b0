#include "faults.h"

#include "engine/base/text.h"

#include <QDateTime>
#include <QJsonArray>

namespace cairn::llm {
namespace {

std::optional<std::chrono::milliseconds> pauseIn(const QString &text)
{
    constexpr double year = 365.0 * 24 * 3600;
    bool isNumber = false;
    double seconds = text.toDouble(&isNumber);
    if (!isNumber || !qIsFinite(seconds)) {
        const QDateTime time =
            QDateTime::fromString(QString(text).replace("GMT", "+0000"), Qt::RFC2822Date);
        if (!time.isValid())
            return std::nullopt;
        seconds = double(QDateTime::currentDateTimeUtc().msecsTo(time)) / 1000;
    }
    return std::chrono::milliseconds(qRound64(qBound(0.0, seconds, year) * 1000));
}

Reply::Ending endingOf(int status, const QStringList &codes)
{
    using enum Reply::Ending;
    if (status == 402 || codes.contains("insufficient_quota") || codes.contains("billing_error")
        || !codes.filter("PerDay").isEmpty())
        return Quota;
    if (status == 401 || status == 403 || codes.contains("API_KEY_INVALID"))
        return BadKey;
    if (status == 429 || codes.contains("rate_limit_error"))
        return RateLimited;
    if (status == 408 || status == 409 || status >= 500
        || (status == 200 && !codes.contains("invalid_request_error")))
        return Unavailable;
    return Rejected;
}

QString headlineFor(const Fault &fault)
{
    switch (fault.ending) {
    case Reply::Ending::CutOff:
        return Tr::tr("the reply from %1 was cut off");
    case Reply::Ending::Refused:
        return Tr::tr("%1 declined to answer");
    case Reply::Ending::BadKey:
        return Tr::tr("%1 did not accept the key");
    case Reply::Ending::Quota:
        return Tr::tr("your quota or credit for %1 has run out");
    case Reply::Ending::RateLimited:
        return Tr::tr("%1 is getting too many requests; try again later");
    case Reply::Ending::Unavailable:
        return Tr::tr("%1 is not available");
    case Reply::Ending::TimedOut:
        return Tr::tr("%1 took too long to answer");
    case Reply::Ending::Cancelled:
        return Tr::tr("the request to %1 was cancelled");
    case Reply::Ending::Complete:
    case Reply::Ending::Rejected:
        break;
    }
    return Tr::tr("%1 turned the request down");
}

} // namespace

Fault faultOf(int status, const QJsonObject &body, const QByteArray &retryAfterHeader)
{
    const QJsonValue error = body["error"];
    Fault fault{.detail = error.toString(error["message"].toString(body["message"].toString())),
                .retryAfter = pauseIn(QString::fromLatin1(retryAfterHeader))};
    QStringList codes = {error["type"].toString(), error["code"].toString()};
    // Google gives the cause and the pause among the details.
    const QJsonArray details = error["details"].toArray();
    for (const QJsonValue detail : details) {
        codes += {detail["reason"].toString(), detail["violations"][0]["quotaId"].toString()};
        if (const QString delay = detail["retryDelay"].toString(); delay.endsWith('s'))
            fault.retryAfter = pauseIn(delay.chopped(1));
    }
    // Anthropic reports an empty account as a faulty request.
    if (fault.detail.contains("credit balance"))
        codes += "billing_error";
    fault.ending = endingOf(status == 200 ? error["code"].toInt(status) : status, codes);
    if (fault.detail.isEmpty() && status != 200)
        fault.detail = "HTTP " + QString::number(status);
    return fault;
}

QString sentenceFor(const Fault &fault, const Target &target, const QByteArray &key)
{
    QString detail = fault.detail;
    if (!key.isEmpty())
        detail.replace(QString::fromLatin1(key), "…");
    const QString headline = headlineFor(fault).arg(target.description());
    if (detail.isEmpty())
        return headline;
    return headline + " (" + singleLine(secrets::screen(detail).text, 400) + ')';
}

} // namespace cairn::llm

#include "rest.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace cairn::library::rest {

int statusOf(const Error &error)
{
    switch (error.code) {
    case ErrorCode::Ambiguous:
    case ErrorCode::Invalid:
        return 400;
    case ErrorCode::Unsafe:
        return 403;
    case ErrorCode::NotFound:
        return 404;
    case ErrorCode::AlreadyExists:
    case ErrorCode::Conflict:
        return 409;
    case ErrorCode::TooLarge:
        return 413;
    case ErrorCode::Unsupported:
    case ErrorCode::Damaged:
    case ErrorCode::Busy:
    case ErrorCode::Io:
    case ErrorCode::Cancelled:
        break;
    }
    return 503;
}

QJsonObject errorBody(const Error &error)
{
    // The store's own faults name its files, which are no business of a client's.
    const bool namesFiles = statusOf(error) == 503;
    const QString detail = !namesFiles                        ? error.message
                           : error.code == ErrorCode::Damaged ? Tr::tr("the store is damaged")
                                                              : Tr::tr("the store is unavailable");
    return {{"detail", detail}, {"code", nameOf(error.code)}};
}

Error errorFrom(int status, const QJsonObject &body)
{
    constexpr qsizetype longestDetail = 1500;
    const QString detail = body["detail"].isString()
                               ? singleLine(body["detail"].toString(), longestDetail)
                               : Tr::tr("the server answered with the status %1").arg(status);
    switch (status) {
    case 400:
    case 422:
        return {ErrorCode::Invalid, detail};
    case 401:
    case 403:
        return {ErrorCode::Unsafe, detail};
    case 404: // Without a body of ours, it is the route that is missing and not the file.
        return {body["detail"].isString() ? ErrorCode::NotFound : ErrorCode::Unsupported, detail};
    case 409:
        return {ErrorCode::Conflict, detail};
    case 413:
    case 414:
    case 431:
        return {ErrorCode::TooLarge, detail};
    default:
        return {body["code"] == nameOf(ErrorCode::Damaged) ? ErrorCode::Damaged : ErrorCode::Busy,
                detail};
    }
}

} // namespace cairn::library::rest

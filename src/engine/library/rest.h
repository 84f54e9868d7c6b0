#pragma once

#include "engine/base/result.h"

#include <QJsonObject>

/// What the REST server and its client agree on.
namespace cairn::library::rest {

/// An operation is GET at this and its slug, with its arguments percent-encoded in the query.
inline constexpr auto operationsRoute = "/api/ctxfs/";
inline constexpr auto submissionsRoute = "/api/ctxfs/submissions";
inline constexpr auto healthRoute = "/health";

/// For an error of Library. A token that KeyRing::verify() refuses is 401 instead.
int statusOf(const Error &error);
/// {"detail": the message, "code": the name of its code}
QJsonObject errorBody(const Error &error);
/// The inverse of those two.
Error errorFrom(int status, const QJsonObject &body);

} // namespace cairn::library::rest

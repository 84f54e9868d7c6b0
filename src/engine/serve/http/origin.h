#pragma once

#include "message.h"

#include <optional>

namespace cairn::serve {

/// "localhost", or a loopback address.
bool isLoopback(const QString &host);

/// Keeps web pages out: one that has rebound its own name to this machine shows in `Host`, and any
/// other in `Origin`. Loopback names pass with `port`, and names that `isOurs` knows with any.
std::optional<HttpResponse> refuseForeign(const HttpRequest &request, quint16 port, bool isSecure,
                                          const std::function<bool(const QString &)> &isOurs);

} // namespace cairn::serve

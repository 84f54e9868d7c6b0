#pragma once

#include "exchange.h"

#include "engine/serve/http/message.h"

#include <cstdio>

namespace cairn::serve {

/// One message a line. Returns once `input` has ended and every request has been answered.
void serveLines(const Offer &offer, std::FILE *input, std::FILE *output);

/// Streamable HTTP, without sessions. `client` tells callers apart, for cancellation.
HttpResponse answerPost(const HttpRequest &request, const Offer &offer,
                        Cancellations &cancellations, const QString &client);

} // namespace cairn::serve

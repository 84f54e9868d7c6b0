#pragma once

#include "modelserver.h"

namespace cairn::testing {

/// The bytes with which that provider's API gives this response.
QByteArray httpResponse(const ModelServer::Received &request,
                        const ModelServer::Response &response);

} // namespace cairn::testing

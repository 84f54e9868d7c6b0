#pragma once

#include "jsonrpc.h"
#include "offer.h"

#include <variant>

namespace cairn::serve {

/// The result of one MCP request whose envelope and revision are in order.
std::variant<QJsonObject, rpc::Fault> callMethod(const rpc::Message &request, bool isStateless,
                                                 const Offer &offer, const Progress &progress);

} // namespace cairn::serve

#pragma once

#include "server.h"

#include "engine/assistant/desk.h"

namespace cairn::serve {

/// The visitors' web page and the routes that it calls (docs/ask.md), for
/// ServerOptions::openRoutes. X-Forwarded-For is believed only from `trustedProxies`, which are IP
/// addresses. Fails with Invalid.
Result<QList<OpenRoute>> assistantRoutes(const assistant::DeskOptions &options,
                                         const QStringList &trustedProxies = {});

} // namespace cairn::serve

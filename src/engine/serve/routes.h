#pragma once

#include "mcp/exchange.h"
#include "offers.h"
#include "server.h"

#include "engine/library/keyring.h"
#include "engine/library/locallibrary.h"

namespace cairn::serve {

/// Which request is answered by what, and with whose grant. Safe on any thread.
class Routes
{
public:
    explicit Routes(const ServerOptions &options);

    /// But for the open routes, a request without a valid key learns nothing, not even what exists.
    Admission admit(const HttpRequest &head);

private:
    std::variant<HttpResponse, HttpEndpoint> endpointFor(const HttpRequest &head,
                                                         const library::AccessKey &key);
    std::optional<HttpEndpoint> openEndpointFor(const HttpRequest &head) const;
    HttpResponse answerMcp(const HttpRequest &request, const library::AccessKey &key);

    QList<OpenRoute> m_openRoutes;
    library::KeyRing m_keys;
    library::LocalLibrary m_library;
    Offers m_offers;
    Cancellations m_cancellations;
};

} // namespace cairn::serve

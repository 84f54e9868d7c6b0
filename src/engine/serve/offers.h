#pragma once

#include "mcp/offer.h"

#include "engine/library/grant.h"
#include "engine/library/operations.h"

namespace cairn::serve {

/// Library::call() on the library that is to be read. Called on any thread.
using LibraryCall = std::function<Result<QJsonObject>(
    const library::Operation &, const QJsonObject &arguments, const library::CallOptions &)>;

/// Decides which tools and resources each grant reaches. Safe on any
/// thread.
class Offers
{
public:
    /// For the project and the memory that `folder` is in; without one, the library alone.
    Offers(const QString &folder, bool autoApprove,
           const std::function<void()> &onInboxChanged = {});

    /// `read` must itself keep to the grant's prefixes.
    Offer to(const library::Grant &grant, const LibraryCall &read) const;

private:
    QList<std::pair<library::Scope, Offer>> m_groups;
};

} // namespace cairn::serve

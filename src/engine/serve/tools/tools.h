#pragma once

#include "engine/base/secrets.h"
#include "engine/serve/mcp/offer.h"

/// The tools and resources, in groups that a key is granted or not. Making a group reads nothing.
namespace cairn::serve {

/// pactx's four tools and three resources. `onInboxChanged` is optional.
Offer memoryTools(const QString &projectRoot, bool autoApprove,
                  const std::function<void()> &onInboxChanged);
/// Searching past runs, and where a line came from.
Offer runTools(const QString &projectRoot);
/// Choosing code for a task.
Offer selectionTools(const QString &projectRoot);

/// The same offer, with known kinds of keys masked in all that it says.
Offer screened(Offer offer, const QString &projectRoot);

} // namespace cairn::serve

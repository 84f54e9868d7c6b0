#pragma once

#include "run.h"

namespace cairn {

// A redacted pack names its origin among its tool versions, a place that packs made from logs have
// too and that ctx shows and keeps. `parent` would mark it as a fork.

inline const QString redactionTool = QStringLiteral("cairn-redact");

/// The pack that this one says it is a clean copy of; null for any other pack.
inline ObjectId redactedFrom(const Run &run)
{
    const auto &tools = run.environment.toolVersions;
    return tools ? ObjectId::fromRef(tools->value(redactionTool).toLatin1()).value_or(ObjectId())
                 : ObjectId();
}

} // namespace cairn

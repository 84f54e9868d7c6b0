#pragma once

#include "runbuilder.h"

#include <functional>

namespace cairn {

/// A message of an exported chat, in which every edit and retry starts a branch.
struct TreeMessage
{
    QString id;
    QString parent;
    Timestamp time;
    QJsonObject body;
};

/// Calls `read` for each message, parents first, with the builder's context set for it. Branches
/// that do not lead to `leaf` (or, if there is none, to the newest one) are marked as abandoned,
/// and come before the one that replaced them. If none names a parent, their times order them.
void readMessageTree(RunBuilder &builder, QList<TreeMessage> messages, const QString &leaf,
                     const std::function<void(const TreeMessage &)> &read);

} // namespace cairn

#pragma once

#include "engine/memory/plan.h"

#include <QJsonObject>

namespace cairn::memory {

/// A plan as a manifest records it, which pactx's rollback relies on.
QJsonObject loggedPlan(const Plan &plan, bool forced);

/// The items that a logged plan wrote, whichever tool logged it.
QList<Item> itemsIn(const QJsonObject &operations);

} // namespace cairn::memory

#pragma once

#include "origins.h"

namespace cairn::memory {

/// Equal for two items that are about the same thing: the same fact, a decision of the same title,
/// or two values for the active task.
QString identityOf(const Item &item);

/// A hash that depends only on what the items say, and on `salt`.
ObjectId hashOf(const QList<Item> &items, const QString &salt = {});

/// Readies one block's items for newsFor(): their links to each other hold even if another block,
/// of another `number`, gives out the same ids.
QList<Item> withLinksKeptApart(QList<Item> block, int number);

struct News
{
    Update update; ///< For the memory's present revision.
    int known = 0; ///< How many different items the memory has already.
};

/// Makes an update of items gathered along a chat, which may repeat each other or the memory. Of
/// items with one identity the last is kept, unless it is left out and an earlier one is not. New
/// entries get the next free ids, and a link that leads nowhere is dropped with a notice.
News newsFor(const Memory &memory, const QList<Item> &found, const Origins &origins = {});

} // namespace cairn::memory

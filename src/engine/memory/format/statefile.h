#pragma once

#include "markdown.h"

#include "engine/memory/memory.h"
#include "engine/memory/update.h"

namespace cairn::memory {

State readState(const Document &document);

/// The items of the list that takes `kind`, as comparableText(), with those in parentheses and
/// without those still to be ticked.
QSet<QString> listedInState(const Document &document, Item::Kind kind);

/// The items of the three lists, those that a chat can best do without first: completed items,
/// facts, then rejected hypotheses, and of each the oldest first.
QList<ListItem> stateItemsByWorth(const Document &document);

/// Writes those of `items` that belong to the state. The document must have frontmatter.
void editState(Document &document, const QList<Item> &items);

/// A state file with every section, in the current language.
QByteArray newStateFile(const State &state);

} // namespace cairn::memory

#pragma once

#include "engine/store/store.h"

namespace cairn {

// What Cairn has worked out about a project, in the user's own cache folder.

qint64 cacheBytes(const Store &store);
/// The databases there that SQLite finds fault with, by name.
QStringList corruptCaches(const Store &store);
/// Deletes every file, whatever it is for: emptying a database would leave text in its free pages,
/// its log and its full-text index. Only the list of imported transcripts is written anew.
Result<void> renewCaches(const Store &store);

} // namespace cairn

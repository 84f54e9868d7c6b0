#pragma once

#include <QString>

namespace cairn {

/// Changes when an entry of `folder` does. Polling it, unlike a watcher, needs no handle for each
/// file, and survives editors and checkouts that replace files and folders.
size_t folderStamp(const QString &folder);

} // namespace cairn

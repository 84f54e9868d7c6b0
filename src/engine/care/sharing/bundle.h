#pragma once

#include "intake.h"
#include "shipment.h"

namespace cairn {

// A bundle is one ZIP file that carries packs to someone without access to a remote.
// docs/formats.md describes it.

inline const QString bundleSuffix = QStringLiteral(".cairn");

/// By the name alone.
inline bool isBundlePath(const QString &path)
{
    return path.endsWith(bundleSuffix, Qt::CaseInsensitive) && !path.contains("://");
}

/// Replaces the file in one step. Fails with Unsafe if the shipment is blocked.
Result<void> writeBundle(const Store &store, const Shipment &shipment, const QString &path,
                         const Progress &progress = {});

/// Fails with NotFound, Invalid, TooLarge, or Unsupported for a later version.
Result<std::unique_ptr<Supply>> openBundle(const QString &path);

/// For someone who has no project: a folder of the user's own in which to unpack this bundle.
QString folderForBundle(const QString &path);

} // namespace cairn

#pragma once

#include "manifest.h"

#include "engine/base/result.h"

#include <QHash>

namespace cairn {

/// A manifest from a file that may spell its texts out.
struct ManifestWithTexts
{
    Manifest manifest;
    QHash<ObjectId, QByteArray> texts;
    QStringList warnings; ///< What reading changed or left out.
};

/// A stored manifest. Unknown keys pass, as they do in ctx.
Result<Manifest> readManifest(QByteArrayView json);

/// What `ctx pack` takes, read as ctx reads it. Its `created` is left for the caller to set.
Result<ManifestWithTexts> readExecutionLog(QByteArrayView json);

/// A manifest that a person has edited: a text may stand in place of its reference, under the name
/// that a log gives it, and an unknown key is refused as a likely slip.
Result<ManifestWithTexts> readDraft(QByteArrayView json);

} // namespace cairn

#pragma once

#include "redaction.h"

#include "engine/provenance/attester.h"
#include "engine/provenance/verification.h"

namespace cairn {

// What ties sharing to sidecars: which packs they name.

/// The packs that these files name and the store lacks, each once.
QList<ObjectId> missingPacksOf(const QList<Verification> &files);

/// The project's files whose sidecars name a pack.
Result<QList<Verification>> attestedFiles(const QString &projectRoot,
                                          const Progress &progress = {});

/// The packs in the store that the project's sidecars name, each once.
Result<QList<ObjectId>> attestedPacks(const Store &store, const Progress &progress = {});

/// Attests anew, against its redacted copy, each file whose sidecar names one of the origins. A
/// signature covers the pack's hash, so the user's own is made again, and a file that someone else
/// signed is refused. So is a file that held a secret.
Result<AttestReport> moveSidecars(const Store &store, const QList<Redacted> &redacted,
                                  const Progress &progress = {});

} // namespace cairn

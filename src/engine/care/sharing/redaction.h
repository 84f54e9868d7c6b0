#pragma once

#include "engine/base/progress.h"
#include "engine/store/store.h"

namespace cairn {

/// Whether what only looks like a secret, and would not block a push, is masked too.
enum class Guesses : quint8 { Keep, Mask };

struct Redacted
{
    ObjectId origin;
    ObjectId pack;   ///< The origin itself if it held nothing to mask.
    int secrets = 0; ///< How many different values were masked.
};

/// Stores a copy of a pack in which each secret is masked wherever it stands, which names its
/// origin and has no kept source. Every other byte stays, and so does the origin. The same pack and
/// secrets give the same hash.
Result<Redacted> redact(const Store &store, const ObjectId &pack, Guesses guesses = Guesses::Keep,
                        const Progress &progress = {});

/// `packs`, each replaced by the copy that the user last redacted from it, if there is one.
QList<ObjectId> preferRedacted(const Store &store, const QList<ObjectId> &packs);

} // namespace cairn

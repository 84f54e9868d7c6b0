#pragma once

#include "inventory.h"

#include "engine/git/gitprogram.h"

namespace cairn {

struct StoreFault
{
    enum class Kind : quint8 {
        Manifest, ///< A pack's manifest is missing, altered or not a manifest.
        Object,   ///< A text that a pack names is missing or altered.
        Source,   ///< The same for a chunk of a kept transcript. Its packs still verify.
        Leftover, ///< An altered object that no pack names.
        Draft,
        Cache,
        Forgetting, ///< A forget was cut short.
    };

    Kind kind = Kind::Object;
    QString subject;       ///< A hash, or a file's name.
    QString text;          ///< A translated clause, which may quote untrusted text.
    QList<ObjectId> packs; ///< Those that it hurts.
};

const char *nameOf(StoreFault::Kind kind);

struct StoreHealth
{
    int packs = 0;
    int objects = 0;
    qint64 bytes = 0;
    QList<StoreFault> faults;
    QList<StoreFault> repaired;
    /// Why the remote could not help; the rest of the repair stands.
    std::optional<Error> remoteError;

    /// A few translated sentences.
    QStringList describe() const;
};

/// Reads every object, manifest, draft and cache. It changes nothing in the store.
Result<StoreHealth> checkStore(const Store &store, const Progress &progress = {});

/// Makes again what it can from transcripts, takes the rest from `remote` if one is named (anything
/// that pull takes), and then checks again. It never removes a pack that was not forgotten.
Result<StoreHealth> repairStore(const Store &store, const QString &remote = {},
                                Prompts prompts = Prompts::Never, const Progress &progress = {});

} // namespace cairn

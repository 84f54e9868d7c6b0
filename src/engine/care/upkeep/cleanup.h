#pragma once

#include "removal.h"

namespace cairn {

/// A superseded pack that stays.
struct KeptPack
{
    StoredPack pack;
    /// Empty if it stays because the run's newest pack does not hold all that it does: the
    /// transcript was rewritten, or that pack is damaged or has no source.
    QList<Hold> holds;
};

struct Cleanup
{
    Removal removal;
    QList<KeptPack> kept;

    /// A few translated sentences on what goes and what stays.
    QStringList describe() const;
};

/// What cleanUp() would do now. It changes nothing.
Result<Cleanup> previewCleanup(const Store &store, const Progress &progress = {});

/// Drops those packs of the preview that can still go, and objects that nothing names. It waits for
/// a running import, and returns what it did.
Result<Cleanup> cleanUp(const Store &store, const Cleanup &preview, const Progress &progress = {});

/// Translated words for a list: "attested, pushed".
QString describe(const QList<Hold> &holds);
/// "1.2 MB", in the current language.
QString describeBytes(qint64 bytes);

} // namespace cairn

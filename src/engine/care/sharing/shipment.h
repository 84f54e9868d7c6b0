#pragma once

#include "engine/base/secrets.h"
#include "engine/runs/catalog.h"

namespace cairn {

/// Whether the transcript that was kept with a pack leaves with it.
enum class Sources : quint8 { StayHome, GoAlong };

struct FoundSecret
{
    secrets::Finding finding;
    QString where; ///< Translated and safe to show: "step 4".
};

/// One pack, as it would leave.
struct OutgoingPack
{
    PackSummary summary;
    ObjectId redactedFrom;
    QList<ObjectId> objects; ///< With the manifest.
    QList<ObjectId> chunks;  ///< Of its source, if that goes along.
    qint64 bytes = 0;
    QList<FoundSecret> secrets; ///< Each value once, at the first place that holds it.

    bool isBlocked() const;
};

/// What a push or a bundle will carry, read and scanned.
struct Shipment
{
    QList<OutgoingPack> packs;

    qint64 bytes() const;
    QList<ObjectId> ids() const;
    QList<ObjectId> blocked() const;
    /// Fails with Unsafe if any pack is blocked.
    Result<void> checkMayLeave() const;
};

/// Reads everything that these packs would take with them. Fails with Damaged, or with Unsupported
/// for a pack of a later version, whose objects cannot all be known.
Result<Shipment> reviewShipment(const Store &store, QList<ObjectId> packs, Sources sources,
                                const Progress &progress = {});

/// The chunks of the transcript that was kept with a run; none unless all are here and intact.
QList<ObjectId> keptSource(const Store &store, const Run &run);

/// `bytes` as the scan needs them. Canonical JSON spells "&" as an escape, which would hide a
/// password that holds one.
QByteArray scannableText(QByteArray bytes);

} // namespace cairn

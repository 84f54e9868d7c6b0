#include "push.h"

#include "mirror.h"

#include "engine/base/limits.h"
#include "engine/runs/pack.h"
#include "engine/store/holds.h"

#include <span>

namespace cairn {
namespace {

/// Well below what hosts take in one push, and little to lose to a broken connection.
constexpr qint64 pushPartBytes = 128 * limits::MiB;

QList<Parcel> parcelsOf(std::span<const OutgoingPack> packs, const RemoteListing &there,
                        Resend resend)
{
    QList<Parcel> parcels;
    for (const OutgoingPack &pack : packs) {
        Parcel parcel{pack.summary.pack, pack.objects, pack.chunks};
        if (resend == Resend::Never && there.packs.contains(parcel.pack))
            parcel.objects.clear();
        if (resend == Resend::Never && there.sources.contains(parcel.pack))
            parcel.chunks.clear();
        if (!parcel.objects.isEmpty() || !parcel.chunks.isEmpty())
            parcels += parcel;
    }
    return parcels;
}

/// A push that loses a race is built again on the winner's. Each new try follows someone else's
/// success, so all who push at once get through.
Result<QList<Parcel>> pushPart(const Store &store, Mirror &mirror,
                               std::span<const OutgoingPack> packs, Resend resend,
                               const std::function<void(qsizetype packed)> &onPacked)
{
    constexpr int mostTries = 50;
    for (int tries = 1;; ++tries) {
        const GitId base = mirror.listing().tip;
        const QList<Parcel> parcels = parcelsOf(packs, mirror.listing(), resend);
        if (parcels.isEmpty())
            return parcels;
        qsizetype packed = 0;
        const Result<void> sent = mirror.append(store, parcels, [&] { onPacked(packed++); });
        if (sent)
            return parcels;
        if (sent.error().code != ErrorCode::Io || tries == mostTries || !mirror.refresh()
            || mirror.listing().tip == base)
            return sent.error();
    }
}

bool keepsSource(const Store &store, const ObjectId &pack)
{
    const Result<OpenRun> open = openPack(store, pack);
    return open && !keptSource(store, *open->run).isEmpty();
}

} // namespace

Result<QList<ObjectId>> packsToPush(const Store &store, const Remote &remote, QList<ObjectId> packs,
                                    Sources sources, const Progress &progress)
{
    CAIRN_ASSIGN(const auto mirror, Mirror::open(store.projectRoot(), remote, progress));
    const RemoteListing &there = mirror->listing();
    packs.removeIf([&](const ObjectId &pack) {
        return there.packs.contains(pack)
               && (sources == Sources::StayHome || there.sources.contains(pack)
                   || !keepsSource(store, pack));
    });
    return packs;
}

Result<QList<ObjectId>> push(const Store &store, const Remote &remote, const Shipment &shipment,
                             Resend resend, const Progress &progress)
{
    CAIRN_TRY(shipment.checkMayLeave());
    QList<ObjectId> sent;
    if (shipment.packs.isEmpty())
        return sent;
    CAIRN_TRY(holdPacks(store, shipment.ids(), Hold::Pushed));
    CAIRN_ASSIGN(const auto mirror, Mirror::open(store.projectRoot(), remote, progress));

    const QList<OutgoingPack> &packs = shipment.packs;
    for (qsizetype start = 0, end = 0; start < packs.size(); start = end) {
        for (qint64 bytes = 0; end < packs.size() && bytes < pushPartBytes; ++end)
            bytes += packs[end].bytes;
        CAIRN_ASSIGN(
            const QList<Parcel> parcels,
            pushPart(store, *mirror, {packs.constData() + start, size_t(end - start)}, resend,
                     [&](qsizetype packed) { progress.advance(start + packed, packs.size()); }));
        for (const Parcel &parcel : parcels)
            sent += parcel.pack;
    }
    return sent;
}

} // namespace cairn

#include "shipment.h"

#include "engine/base/text.h"
#include "engine/runs/pack.h"
#include "engine/runs/redactedfrom.h"
#include "engine/runs/runtext.h"

#include <QMutex>
#include <QtConcurrentMap>

#include <atomic>

namespace cairn {
namespace {

/// The first place of each of a run's objects.
QHash<ObjectId, Place> placesOfObjects(const Run &run)
{
    QHash<ObjectId, Place> places;
    const auto note = [&places](const ObjectId &id, Place place) {
        if (!places.contains(id))
            places.insert(id, place);
    };
    for (const Place place : run.places()) {
        note(run.contentAt(place), place);
        if (place.part != Place::Part::Step)
            continue;
        const Step &step = run.steps[place.position];
        note(step.command, place);
        for (const FileEffect &effect : step.effects) {
            for (const ObjectId &id : {effect.before, effect.after, effect.change})
                note(id, place);
        }
    }
    return places;
}

/// Reviews packs on many threads, and scans an object that they share only once.
class ShipmentReviewer
{
public:
    ShipmentReviewer(const Store &store, Sources sources, const Progress &progress)
        : m_store(store),
          m_sources(sources),
          m_progress(progress),
          m_allowed(secrets::Allowed::load(store.projectRoot()))
    {}

    Result<OutgoingPack> review(const ObjectId &id)
    {
        CAIRN_TRY(m_progress.check());
        CAIRN_ASSIGN(const OpenRun open, openPack(m_store, id));
        if (hasUnreadDetails(m_store, open))
            return Error{
                ErrorCode::Unsupported,
                Tr::tr("pack %1 holds details that this version cannot read").arg(id.shortHex())};
        const Run &run = *open.run;
        OutgoingPack pack{summarize(open), redactedFrom(run), run.objects() << id};
        if (m_sources == Sources::GoAlong)
            pack.chunks = keptSource(m_store, run);
        // A review is printed, and may end up in a log.
        pack.summary.title = secrets::screen(pack.summary.title).text;

        QList<std::pair<ObjectId, secrets::Finding>> found;
        for (const ObjectId &object : pack.objects + pack.chunks) {
            CAIRN_ASSIGN(const Scanned scanned, scan(*open.content, object));
            pack.bytes += scanned.bytes;
            for (const secrets::Finding &finding : scanned.findings)
                found.emplace_back(object, finding);
        }
        if (!found.isEmpty())
            pack.secrets = placed(run, id, found);
        return pack;
    }

private:
    struct Scanned
    {
        qint64 bytes = 0;
        QList<secrets::Finding> findings;
    };

    Result<Scanned> scan(const ContentSource &content, const ObjectId &id)
    {
        if (const QMutexLocker locker(&m_mutex); m_scanned.contains(id))
            return m_scanned.value(id);
        CAIRN_TRY(m_progress.check());
        CAIRN_ASSIGN(const QByteArray bytes, content.read(id));
        const Scanned scanned{bytes.size(), secrets::scan(scannableText(bytes), m_allowed)};
        const QMutexLocker locker(&m_mutex);
        m_scanned.insert(id, scanned);
        return scanned;
    }

    /// Known keys first, and each value at its earliest place.
    static QList<FoundSecret> placed(const Run &run, const ObjectId &manifest,
                                     QList<std::pair<ObjectId, secrets::Finding>> found)
    {
        QHash<ObjectId, Place> places = placesOfObjects(run);
        QHash<QString, Place> inParameters;
        for (int i = int(run.steps.size()) - 1; i >= 0; --i) {
            for (const auto &finding : secrets::scan(scannableText(run.steps[i].parameters)))
                inParameters.insert(finding.fingerprint, {Place::Part::Step, i});
        }
        std::ranges::stable_sort(found, {}, [&places](const auto &each) {
            return std::tuple(each.second.isGuess, !places.contains(each.first),
                              places.value(each.first));
        });
        QSet<QString> seen;
        QList<FoundSecret> secrets;
        for (const auto &[object, finding] : std::as_const(found)) {
            if (seen.contains(finding.fingerprint))
                continue;
            seen += finding.fingerprint;
            if (places.contains(object))
                secrets += {finding, placeLabel(run, places.value(object))};
            else if (inParameters.contains(finding.fingerprint))
                secrets += {finding, placeLabel(run, inParameters.value(finding.fingerprint))};
            else
                secrets += {finding, object == manifest ? Tr::tr("the manifest")
                                                        : Tr::tr("the kept transcript")};
        }
        return secrets;
    }

    const Store &m_store;
    Sources m_sources;
    const Progress &m_progress;
    secrets::Allowed m_allowed;
    QMutex m_mutex;
    QHash<ObjectId, Scanned> m_scanned;
};

} // namespace

QList<ObjectId> keptSource(const Store &store, const Run &run)
{
    if (!run.details || run.details->edited || !checkSource(store, run))
        return {};
    return run.details->source.chunks;
}

QByteArray scannableText(QByteArray bytes)
{
    return bytes.replace("\\u0026", "&");
}

bool OutgoingPack::isBlocked() const
{
    return std::ranges::any_of(secrets, &secrets::Finding::mustNotLeave, &FoundSecret::finding);
}

qint64 Shipment::bytes() const
{
    qint64 sum = 0;
    for (const OutgoingPack &pack : packs)
        sum += pack.bytes;
    return sum;
}

QList<ObjectId> Shipment::ids() const
{
    QList<ObjectId> all;
    for (const OutgoingPack &pack : packs)
        all += pack.summary.pack;
    return all;
}

QList<ObjectId> Shipment::blocked() const
{
    QList<ObjectId> some;
    for (const OutgoingPack &pack : packs) {
        if (pack.isBlocked())
            some += pack.summary.pack;
    }
    return some;
}

Result<void> Shipment::checkMayLeave() const
{
    if (const int count = int(blocked().size()); count > 0)
        return Error{ErrorCode::Unsafe,
                     Tr::tr("nothing was sent: %n pack(s) hold likely secrets", nullptr, count)};
    return {};
}

Result<Shipment> reviewShipment(const Store &store, QList<ObjectId> packs, Sources sources,
                                const Progress &progress)
{
    std::ranges::sort(packs);
    packs.erase(std::unique(packs.begin(), packs.end()), packs.end());
    ShipmentReviewer reviewer(store, sources, progress);
    std::atomic<qint64> done = 0;
    const auto reviewed = QtConcurrent::blockingMapped<QList<std::optional<Result<OutgoingPack>>>>(
        packs, [&, total = packs.size()](const ObjectId &pack) {
            progress.advance(done++, total);
            return std::optional(reviewer.review(pack));
        });

    Shipment shipment;
    for (const std::optional<Result<OutgoingPack>> &pack : reviewed) {
        CAIRN_ASSIGN(shipment.packs.emplace_back(), pack.value());
    }
    std::ranges::stable_sort(shipment.packs, std::greater(), [](const OutgoingPack &pack) {
        return pack.summary.created.unixSeconds();
    });
    return shipment;
}

} // namespace cairn

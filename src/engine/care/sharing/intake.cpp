#include "intake.h"

#include "engine/base/platform.h"
#include "engine/runs/details.h"
#include "engine/runs/pack.h"
#include "engine/store/batch.h"
#include "engine/store/holds.h"
#include "engine/store/manifestreader.h"

#include <QLocale>
#include <QRegularExpression>

namespace cairn {
namespace {

/// One group of packs on its way into the store.
class IncomingGroup
{
public:
    IncomingGroup(Batch &batch, Supply &supply, qint64 maxPackBytes, PullReport &report)
        : m_batch(batch), m_supply(supply), m_maxPackBytes(maxPackBytes), m_report(report)
    {}

    /// Fails only if the store cannot be written; what is wrong with the pack goes in the report.
    Result<void> take(const ObjectId &pack)
    {
        m_pack = pack;
        m_room = m_maxPackBytes;
        m_gained.clear();
        const Result<bool> taken = takeObjects();
        if (m_storeError)
            return *m_storeError;
        if (!taken || !*taken) {
            m_batch.dropUnfinishedPack();
            m_sound -= m_gained;
            if (taken)
                m_report.forgotten += pack;
            else
                m_report.refused += {pack.hex(), taken.error()};
            return {};
        }
        m_batch.addPack(pack);
        if (!m_batch.store().hasPack(pack))
            m_report.added += pack;
        else if (!m_gained.isEmpty())
            m_report.completed += pack;
        else
            ++m_report.unchanged;
        return {};
    }

private:
    /// False if its run was forgotten.
    Result<bool> takeObjects()
    {
        const Store &store = m_batch.store();
        Result<QByteArray> bytes = store.read(m_pack);
        if (!bytes)
            bytes = bring(m_pack);
        CAIRN_ASSIGN(const QByteArray json, std::move(bytes));
        CAIRN_ASSIGN(Manifest manifest, readManifest(json));
        const bool hasDetails = !manifest.extension.isEmpty();
        CAIRN_ASSIGN(const Run run, runOf(std::move(manifest)));
        if (hasDetails && !run.details)
            return Error{ErrorCode::Unsupported, Tr::tr("it needs a newer version of Cairn")};
        if (!refuseForgotten(store, run, m_pack))
            return false;

        QList<ObjectId> objects = run.objects();
        if (run.details) {
            const QList<ObjectId> offered = m_supply.chunksOf(m_pack);
            const QSet<ObjectId> isOffered(offered.begin(), offered.end());
            std::ranges::copy_if(run.details->source.chunks, std::back_inserter(objects),
                                 [&](const ObjectId &id) { return isOffered.contains(id); });
        }
        for (const ObjectId &id : std::as_const(objects)) {
            if (!m_sound.contains(id) && !store.isIntact(id))
                CAIRN_TRY(bring(id));
            m_sound += id;
        }
        return true;
    }

    Result<QByteArray> bring(const ObjectId &id)
    {
        Result<QByteArray> bytes = m_supply.read(m_pack, id, qMin(m_room, limits::objectBytes));
        if (!bytes && bytes.error().code == ErrorCode::TooLarge)
            return Error{ErrorCode::TooLarge,
                         Tr::tr("it is larger than the limit of %1")
                             .arg(QLocale().formattedDataSize(m_maxPackBytes, 0,
                                                              QLocale::DataSizeTraditionalFormat))};
        if (!bytes && bytes.error().code == ErrorCode::NotFound)
            return Error{ErrorCode::Damaged, Tr::tr("object %1 is missing").arg(id.shortHex())};
        if (!bytes)
            return bytes;
        m_room -= bytes->size();
        const Result<ObjectId> stored = m_batch.put(*bytes);
        if (!stored)
            return m_storeError.emplace(stored.error());
        if (*stored != id)
            return Error{ErrorCode::Damaged,
                         id == m_pack
                             ? Tr::tr("its manifest does not match the hash that it is named by")
                             : Tr::tr("object %1 is damaged: its bytes do not match its hash")
                                   .arg(id.shortHex())};
        m_gained += id;
        return bytes;
    }

    Batch &m_batch;
    Supply &m_supply;
    qint64 m_maxPackBytes;
    PullReport &m_report;
    QSet<ObjectId> m_sound;
    std::optional<Error> m_storeError;

    // Of the pack that is being taken.
    ObjectId m_pack;
    qint64 m_room = 0;
    QSet<ObjectId> m_gained;
};

QList<ObjectId> namedAmong(const QList<ObjectId> &offered, const PullOptions &options,
                           PullReport &report)
{
    static const QRegularExpression shape(R"(\A(?:ctx://)?(?:sha256:)?([0-9a-f]{4,64})\z)");
    QMap<QString, ObjectId> byHex;
    for (const ObjectId &pack : offered)
        byHex.insert(pack.hex(), pack);
    QStringList names = options.prefixes;
    for (const ObjectId &pack : options.packs)
        names += pack.hex();

    QSet<ObjectId> named;
    for (const QString &name : std::as_const(names)) {
        const QString prefix = shape.match(name.trimmed().toLower()).captured(1);
        const auto first = byHex.lowerBound(prefix);
        const auto matches = [&](auto at) {
            return at != byHex.end() && at.key().startsWith(prefix);
        };
        if (prefix.isEmpty())
            report.refused +=
                {name, {ErrorCode::Invalid, Tr::tr("it is not 4 or more digits of a hash")}};
        else if (!matches(first))
            report.refused += {name, {ErrorCode::NotFound, Tr::tr("no such pack is on offer")}};
        else if (matches(std::next(first)))
            report.refused +=
                {name, {ErrorCode::Ambiguous, Tr::tr("more than one pack starts with that")}};
        else
            named += *first;
    }
    return named.values();
}

Result<QList<ObjectId>> lackingAmong(const Store &store, Supply &supply, PullReport &report)
{
    for (const QString &name : supply.misnamed())
        report.refused += {name, {ErrorCode::Invalid, Tr::tr("it is not named as a pack is")}};
    CAIRN_ASSIGN(const QList<ObjectId> registered, store.packs());
    const QSet<ObjectId> isRegistered(registered.begin(), registered.end());
    const auto isStored = [&store](const ObjectId &id) {
        return platform::statusOf(store.objectPath(id)).kind != platform::FileKind::Missing;
    };
    QList<ObjectId> lacking;
    for (const ObjectId &pack : supply.packs()) {
        if (isRegistered.contains(pack) && std::ranges::all_of(supply.chunksOf(pack), isStored))
            ++report.unchanged;
        else if (isForgotten(store, pack))
            report.forgotten += pack;
        else
            lacking += pack;
    }
    return lacking;
}

} // namespace

QString RefusedPack::describe() const
{
    const std::optional<ObjectId> pack = ObjectId::fromHex(name.toLatin1());
    return Tr::tr("refused %1: %2").arg(pack ? pack->shortHex() : name, error.message);
}

QString PullReport::summary() const
{
    QStringList sentences = {added.isEmpty()
                                 ? Tr::tr("No new packs.")
                                 : Tr::tr("Received %n pack(s).", nullptr, int(added.size()))};
    if (!completed.isEmpty())
        sentences += Tr::tr("Completed or repaired %n pack(s).", nullptr, int(completed.size()));
    if (!forgotten.isEmpty())
        sentences += Tr::tr("Left out %n forgotten pack(s).", nullptr, int(forgotten.size()));
    if (!refused.isEmpty())
        sentences += Tr::tr("Refused %n pack(s).", nullptr, int(refused.size()));
    return sentences.join(' ');
}

Result<PullReport> takeIn(const Store &store, Supply &supply, const PullOptions &options,
                          const Progress &progress)
{
    PullReport report;
    CAIRN_ASSIGN(QList<ObjectId> wanted, options.packs.isEmpty() && options.prefixes.isEmpty()
                                             ? lackingAmong(store, supply, report)
                                             : namedAmong(supply.packs(), options, report));
    std::ranges::sort(wanted);
    if (!wanted.isEmpty())
        CAIRN_TRY(store.makePrivate());
    for (qsizetype done = 0; done < wanted.size();) {
        progress.advance(done, wanted.size());
        CAIRN_ASSIGN(const qsizetype ready, supply.prepare(store, wanted.sliced(done)));
        QList<ObjectId> arriving = wanted.sliced(done, ready);
        arriving.removeIf([&store](const ObjectId &pack) { return store.hasPack(pack); });
        CAIRN_TRY(holdPacks(store, arriving, Hold::Pulled));
        CAIRN_ASSIGN(const std::unique_ptr<Batch> batch, Batch::begin(store));
        IncomingGroup group(*batch, supply, options.maxPackBytes, report);
        for (const qsizetype end = done + ready; done < end && progress.check(); ++done) {
            CAIRN_TRY(group.take(wanted[done]));
            progress.advance(done + 1, wanted.size());
        }
        CAIRN_TRY(batch->commit());
        CAIRN_TRY(progress.check());
    }
    return report;
}

} // namespace cairn

#include "pull.h"

#include "bundle.h"
#include "mirror.h"

#include <QFileInfo>

namespace cairn {
namespace {

class RemoteSupply final : public Supply
{
public:
    explicit RemoteSupply(Mirror &mirror) : m_mirror(mirror) {}

    QList<ObjectId> packs() const override { return m_mirror.listing().packs.keys(); }
    QStringList misnamed() const override { return m_mirror.listing().misnamed; }

    QList<ObjectId> chunksOf(const ObjectId &pack) override
    {
        return m_mirror.blobsIn(m_mirror.listing().sources.value(pack)).valueOr({}).keys();
    }

    Result<qsizetype> prepare(const Store &store, const QList<ObjectId> &packs) override
    {
        // A transfer that breaks is lost as a whole, and each one costs a connection.
        constexpr qsizetype objectsPerTransfer = 20'000;
        const RemoteListing &listing = m_mirror.listing();
        m_blobs.clear();
        QList<GitId> lacking;
        for (qsizetype i = 0, objects = 0; i < packs.size() && objects < objectsPerTransfer; ++i) {
            // A tree that cannot be read counts as empty, so that only its own pack is refused.
            QHash<ObjectId, GitId> &blobs = m_blobs[packs[i]];
            blobs = m_mirror.blobsIn(listing.sources.value(packs[i])).valueOr({});
            blobs.insert(m_mirror.blobsIn(listing.packs.value(packs[i])).valueOr({}));
            for (auto each = blobs.cbegin(); each != blobs.cend(); ++each) {
                if (!store.isIntact(each.key()))
                    lacking += each.value();
            }
            objects += blobs.size();
        }
        CAIRN_TRY(m_mirror.fetchBlobs(lacking));
        return m_blobs.size();
    }

    Result<QByteArray> read(const ObjectId &pack, const ObjectId &object, qint64 maxBytes) override
    {
        const GitId blob = m_blobs.value(pack).value(object);
        if (blob.isNull())
            return Error{ErrorCode::NotFound, {}};
        return m_mirror.read(blob, maxBytes);
    }

private:
    Mirror &m_mirror;
    QHash<ObjectId, QHash<ObjectId, GitId>> m_blobs;
};

} // namespace

Result<PullReport> pull(const Store &store, const Remote &remote, const PullOptions &options,
                        const Progress &progress)
{
    CAIRN_ASSIGN(const auto mirror, Mirror::open(store.projectRoot(), remote, progress));
    RemoteSupply supply(*mirror);
    return takeIn(store, supply, options, progress);
}

Result<PullReport> pullFrom(const QString &projectRoot, const QString &origin,
                            const PullOptions &options, Prompts prompts, const Progress &progress)
{
    if ((isBundlePath(origin) || QFileInfo(origin).isFile()) && !QFileInfo(origin).isDir()
        && !remoteNames(projectRoot).contains(origin)) {
        CAIRN_ASSIGN(const std::unique_ptr<Supply> bundle, openBundle(origin));
        CAIRN_ASSIGN(const Store store, Store::openOrCreate(projectRoot));
        return takeIn(store, *bundle, options, progress);
    }
    CAIRN_ASSIGN(const Remote remote, findRemote(projectRoot, origin, Remote::Use::Pull, prompts));
    CAIRN_ASSIGN(const auto mirror, Mirror::open(projectRoot, remote, progress));
    CAIRN_ASSIGN(const Store store, Store::openOrCreate(projectRoot));
    CAIRN_TRY(store.makePrivate());
    RemoteSupply supply(*mirror);
    return takeIn(store, supply, options, progress);
}

} // namespace cairn

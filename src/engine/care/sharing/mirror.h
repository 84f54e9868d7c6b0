#pragma once

#include "remote.h"

#include "engine/git/objectfolder.h"
#include "engine/store/store.h"

#include <QHash>
#include <QLockFile>

namespace cairn {

/// The one ref under which packs travel; docs/formats.md describes its tree.
inline const QString packsRef = QStringLiteral("refs/cairn/v1");

/// Holds copies of what was pushed and pulled. It can be deleted at any time.
QString mirrorsFolder(const QString &projectRoot);

/// What a remote holds, by the names that it gives them. None of it is checked yet.
struct RemoteListing
{
    GitId tip;                      ///< Null if nothing was ever pushed.
    QHash<ObjectId, GitId> packs;   ///< The tree of each pack's objects.
    QHash<ObjectId, GitId> sources; ///< The tree of its source's chunks, where those were sent.
    QStringList misnamed;
};

/// A pack's objects, its source's chunks or both, to be put on a remote.
struct Parcel
{
    ObjectId pack;
    QList<ObjectId> objects; ///< With the manifest.
    QList<ObjectId> chunks;
};

/// A bare repository in the user's cache, through which git talks to one remote. It has the
/// remote's trees and, where the server can filter, only the blobs that were asked for. While one
/// lives, others for the same remote wait.
class Mirror
{
public:
    /// Also fetches the remote's listing.
    static Result<std::unique_ptr<Mirror>> open(const QString &projectRoot, const Remote &remote,
                                                const Progress &progress);
    ~Mirror();
    Q_DISABLE_COPY_MOVE(Mirror)

    const RemoteListing &listing() const { return m_listing; }
    Result<void> refresh();

    /// The blobs in one of the listing's trees. Names that are no hash are left out.
    Result<QHash<ObjectId, GitId>> blobsIn(const GitId &tree);
    Result<void> fetchBlobs(QList<GitId> blobs);
    Result<QByteArray> read(const GitId &blob, qint64 maxBytes);

    /// Pushes one commit on top of the listing's tip. It fails if the remote has moved since.
    Result<void> append(const Store &store, const QList<Parcel> &parcels,
                        const std::function<void()> &onPacked);

private:
    Mirror(const QString &folder, Remote remote, const Progress &progress);
    Result<void> prepare();
    GitCall call(const QStringList &arguments) const;
    Result<void> fetch(const QStringList &arguments, QByteArrayView input = {});
    Result<void> readListing();
    Result<void> listShelf(const GitId &shelf, QHash<ObjectId, GitId> &trees);
    template <typename T>
    Result<T> watched(Result<T> read);

    QString m_folder;
    Remote m_remote;
    Progress m_progress;
    QLockFile m_lock;
    std::unique_ptr<GitObjectFolder> m_objects;
    RemoteListing m_listing;
    bool m_isBroken = false;
};

} // namespace cairn

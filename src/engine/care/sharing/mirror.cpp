#include "mirror.h"

#include "sharinglimits.h"

#include "engine/base/files.h"
#include "engine/base/userfolders.h"
#include "engine/runs/content.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>

namespace cairn {
namespace {

const QString mirrorRemote = QStringLiteral("cairn");
const QByteArray outgoingRef = "refs/outgoing";

/// "Name <email>" as git knows the user, since hosts may refuse commits by strangers.
QByteArray committerAmong(const QList<GitSetting> &settings)
{
    static const QRegularExpression forbidden("[<>\n]");
    QHash<QString, QString> values = {{"user.name", "Cairn"}};
    for (const GitSetting &setting : settings)
        values[setting.key] = QString(setting.value).remove(forbidden);
    return QString("%1 <%2>").arg(values["user.name"], values["user.email"]).toUtf8();
}

/// Writes the input of `git fast-import` for one commit.
class CommitStream
{
public:
    CommitStream(GitProcess &git, const Store &store) : m_git(git), m_content(store) {}

    /// Replaces what the remote has at that place, so that sending again repairs it.
    Result<void> putTree(const QByteArray &shelf, const ObjectId &pack,
                         const QList<ObjectId> &objects)
    {
        const QByteArray hex = pack.hex().toLatin1();
        const QByteArray folder = shelf + '/' + hex.first(2) + '/' + hex;
        if (!objects.isEmpty())
            m_changes += "D " + folder + '\n';
        for (const ObjectId &id : objects) {
            CAIRN_ASSIGN(const QByteArray mark, putBlob(id));
            m_changes += "M 100644 " + mark + ' ' + folder + '/' + id.hex().toLatin1() + '\n';
        }
        return {};
    }

    Result<void> commit(const QByteArray &committer, const GitId &parent)
    {
        const QByteArray message = "Add packs\n";
        QByteArray head = "commit " + outgoingRef + "\ncommitter " + committer + ' '
                          + QByteArray::number(QDateTime::currentSecsSinceEpoch()) + " +0000\ndata "
                          + QByteArray::number(message.size()) + '\n' + message;
        if (!parent.isNull())
            head += "from " + parent.hex().toLatin1() + '\n';
        return m_git.write(head + m_changes + "\ndone\n");
    }

private:
    Result<QByteArray> putBlob(const ObjectId &id)
    {
        if (const auto known = m_marks.constFind(id); known != m_marks.cend())
            return *known;
        const QByteArray mark = ':' + QByteArray::number(m_marks.size() + 1);
        CAIRN_ASSIGN(const QByteArray bytes, m_content.read(id));
        CAIRN_TRY(m_git.write("blob\nmark " + mark + "\ndata " + QByteArray::number(bytes.size())
                              + '\n'));
        CAIRN_TRY(m_git.write(bytes));
        CAIRN_TRY(m_git.write("\n"));
        return *m_marks.insert(id, mark);
    }

    GitProcess &m_git;
    StoredContent m_content;
    QHash<ObjectId, QByteArray> m_marks;
    QByteArray m_changes;
};

} // namespace

QString mirrorsFolder(const QString &projectRoot)
{
    return userfolders::projectCache(projectRoot) + "/remotes";
}

Mirror::Mirror(const QString &folder, Remote remote, const Progress &progress)
    : m_folder(folder),
      m_remote(std::move(remote)),
      m_progress{.isCancelled = progress.isCancelled},
      m_lock(folder + ".lock")
{}

Mirror::~Mirror()
{
    m_objects.reset();
    if (m_isBroken)
        QDir(m_folder).removeRecursively();
}

Result<std::unique_ptr<Mirror>> Mirror::open(const QString &projectRoot, const Remote &remote,
                                             const Progress &progress)
{
    const QString mirrors = mirrorsFolder(projectRoot);
    CAIRN_TRY(makePrivateFolder(mirrors));
    const QString folder = mirrors + '/' + ObjectId::of(remote.address.toUtf8()).hex().first(24);
    std::unique_ptr<Mirror> mirror(new Mirror(folder, remote, progress));
    // The system's own lock protects a living holder; the age frees one killed as it began.
    mirror->m_lock.setStaleLockTime(std::chrono::seconds(2));
    while (!mirror->m_lock.tryLock(100)) {
        if (mirror->m_lock.error() != QLockFile::LockFailedError)
            return writeError(mirrors, qt_error_string());
        CAIRN_TRY(progress.check());
    }
    CAIRN_TRY(mirror->prepare());
    CAIRN_TRY(mirror->refresh());
    return mirror;
}

/// Leaves a repository that git can work in, whatever a crash did to the one that was there.
Result<void> Mirror::prepare()
{
    if (QFileInfo::exists(m_folder) && readListing()) {
        for (QDirIterator leftOver(m_folder, {"*.lock", "tmp_*", "*.keep", "fast_import_crash_*"},
                                   QDir::Files, QDirIterator::Subdirectories);
             leftOver.hasNext();)
            QFile::remove(leftOver.next());
        return {};
    }
    CAIRN_TRY(m_progress.check());
    m_objects.reset();
    m_listing = {};
    m_isBroken = false;
    QDir(m_folder).removeRecursively();
    CAIRN_TRY(makePrivateFolder(m_folder));
    CAIRN_TRY(runGit(call({"init", "--bare", "--quiet", "--template=", "--object-format=sha1"}),
                     m_progress));
    return {};
}

GitCall Mirror::call(const QStringList &arguments) const
{
    const QString remote = "remote." + mirrorRemote;
    // A pattern, since a ref that is named must exist.
    const QString refs = packsRef + '*';
    return {.folder = m_folder,
            .arguments = QStringList{"--git-dir=."} + arguments,
            .settings = m_remote.settings
                        + QList<GitSetting>{{remote + ".url", m_remote.address},
                                            {remote + ".fetch", '+' + refs + ':' + refs},
                                            {"protocol.ext.allow", "never"},
                                            // The user's hooks are written for their code.
                                            {"core.hooksPath", m_folder + "/no-hooks"},
                                            // Sparse packing resends objects that packs share.
                                            {"pack.useSparse", "false"},
                                            // One file for each transfer, not one for each object.
                                            {"fetch.unpackLimit", "1"},
                                            {"fastimport.unpackLimit", "0"},
                                            {"gc.autoDetach", "false"},
                                            {"maintenance.autoDetach", "false"}},
            .prompts = m_remote.prompts};
}

/// What cannot be read from a cache is fetched afresh the next time.
template <typename T>
Result<T> Mirror::watched(Result<T> read)
{
    m_isBroken = m_isBroken || (!read && read.error().code == ErrorCode::Io);
    return read;
}

Result<void> Mirror::fetch(const QStringList &arguments, QByteArrayView input)
{
    m_objects.reset(); // On Windows git could not repack the files that are open here.
    GitCall fetching = call(QStringList{"fetch", "--progress", "--no-tags", "--no-write-fetch-head",
                                        "--recurse-submodules=no", "--filter=blob:none"}
                            + arguments + QStringList{mirrorRemote});
    // Told which commits are here, a server would leave out their blobs.
    if (!input.isEmpty())
        fetching.settings += GitSetting{"fetch.negotiationAlgorithm", "noop"};
    CAIRN_TRY(runGit(fetching, m_progress, input));
    return {};
}

Result<void> Mirror::refresh()
{
    CAIRN_TRY(fetch({"--prune"}));
    return readListing();
}

Result<void> Mirror::readListing()
{
    CAIRN_ASSIGN(const QByteArray tipHex,
                 runGit(call({"for-each-ref", "--count=1", "--format=%(objectname)", packsRef}),
                        m_progress));
    CAIRN_ASSIGN(m_objects, GitObjectFolder::open(m_folder + "/objects"));
    const GitId tip = gitIdFromHex(tipHex.trimmed());
    if (tip == m_listing.tip)
        return {};
    m_listing = {};
    if (tip.isNull())
        return {};
    CAIRN_ASSIGN(const GitId root, watched(m_objects->treeOfCommit(tip, limits::listingBytes)));
    CAIRN_ASSIGN(const auto shelves, watched(m_objects->tree(root, limits::listingBytes)));
    for (const GitTreeEntry &shelf : shelves) {
        if (shelf.name == "packs" || shelf.name == "sources")
            CAIRN_TRY(
                listShelf(shelf.id, shelf.name == "packs" ? m_listing.packs : m_listing.sources));
    }
    m_listing.tip = tip;
    return {};
}

Result<void> Mirror::listShelf(const GitId &shelf, QHash<ObjectId, GitId> &trees)
{
    CAIRN_ASSIGN(const auto groups, watched(m_objects->tree(shelf, limits::listingBytes)));
    // Counted as they are read, since git lets one tree stand under any number of names.
    qsizetype seen = 0;
    for (const GitTreeEntry &group : groups) {
        QList<GitTreeEntry> entries = {group};
        if (group.isTree) {
            CAIRN_ASSIGN(entries, watched(m_objects->tree(group.id, limits::listingBytes)));
        }
        seen += entries.size();
        if (seen > limits::offeredPacks)
            return Error{ErrorCode::TooLarge,
                         Tr::tr("more than %L1 packs are on offer").arg(limits::offeredPacks)};
        for (const GitTreeEntry &entry : std::as_const(entries)) {
            const ObjectId pack = ObjectId::fromHex(entry.name).value_or(ObjectId());
            if (!pack.isNull() && entry.isTree && entry.name.first(2) == group.name)
                trees.insert(pack, entry.id);
            else
                m_listing.misnamed += QString::fromUtf8(entry.name);
        }
    }
    return {};
}

Result<QHash<ObjectId, GitId>> Mirror::blobsIn(const GitId &tree)
{
    QHash<ObjectId, GitId> blobs;
    if (tree.isNull())
        return blobs;
    CAIRN_ASSIGN(const auto entries, watched(m_objects->tree(tree, limits::listingBytes)));
    for (const GitTreeEntry &entry : entries) {
        if (const std::optional<ObjectId> id = ObjectId::fromHex(entry.name);
            id && !id->isNull() && !entry.isTree)
            blobs.insert(*id, entry.id);
    }
    return blobs;
}

Result<void> Mirror::fetchBlobs(QList<GitId> blobs)
{
    std::ranges::sort(blobs);
    blobs.erase(std::unique(blobs.begin(), blobs.end()), blobs.end());
    QByteArray wanted;
    for (const GitId &blob : std::as_const(blobs)) {
        if (!m_objects->has(blob))
            wanted += blob.hex().toLatin1() + '\n';
    }
    if (wanted.isEmpty())
        return {};
    CAIRN_TRY(fetch({"--no-prune", "--no-auto-gc", "--stdin"}, wanted));
    CAIRN_ASSIGN(m_objects, GitObjectFolder::open(m_folder + "/objects"));
    return {};
}

Result<QByteArray> Mirror::read(const GitId &blob, qint64 maxBytes)
{
    return watched(m_objects->blob(blob, maxBytes));
}

Result<void> Mirror::append(const Store &store, const QList<Parcel> &parcels,
                            const std::function<void()> &onPacked)
{
    GitProcess git(call({"fast-import", "--quiet", "--force", "--done", "--depth=0"}), m_progress);
    CommitStream stream(git, store);
    for (const Parcel &parcel : parcels) {
        CAIRN_TRY(m_progress.check());
        CAIRN_TRY(stream.putTree("packs", parcel.pack, parcel.objects));
        CAIRN_TRY(stream.putTree("sources", parcel.pack, parcel.chunks));
        onPacked();
    }
    CAIRN_TRY(stream.commit(committerAmong(m_remote.settings), m_listing.tip));
    CAIRN_TRY(git.finish());
    // A thin pack would need blobs that were never fetched.
    CAIRN_TRY(runGit(call({"push", "--progress", "--no-thin", "--no-signed", "--no-follow-tags",
                           "--recurse-submodules=no", mirrorRemote, outgoingRef + ':' + packsRef}),
                     m_progress));
    return readListing();
}

} // namespace cairn
